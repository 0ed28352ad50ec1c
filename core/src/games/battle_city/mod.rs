//! Battle City: defend the emblem of peace.
