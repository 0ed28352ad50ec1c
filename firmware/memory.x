/* The saves begin at 1 MiB (src/saves.rs), so new firmware never reaches them.
   The stack is at the very bottom of RAM: overflowing it faults, and cannot damage a static. */
MEMORY {
    BOOT2 : ORIGIN = 0x10000000, LENGTH = 256
    FLASH : ORIGIN = 0x10000100, LENGTH = 1024K - 256
    STACK : ORIGIN = 0x20000000, LENGTH = 32K
    RAM   : ORIGIN = 0x20008000, LENGTH = 224K
}

_stack_start = ORIGIN(STACK) + LENGTH(STACK);
_stack_end = ORIGIN(STACK);

INCLUDE hot.x

/* See src/statics.rs. It must be last in flash, so that packing can shorten it. */
SECTIONS {
    .large : ALIGN(8) {
        LONG((__large_end - __large_start) / 4);
        LONG(0);
        __large_start = .;
        *(.large)
        . = ALIGN(4);
        __large_end = .;
    } > RAM AT > FLASH
} INSERT AFTER .uninit;

__large_image = LOADADDR(.large);
