//! A tournament's results for people: as a table, and as the stuff of a plot.

use std::fmt;

use super::{
    Results,
    heats::Design,
    results::{Share, Tally, ratio},
};
use crate::{
    survival::plot::{self, Bar, Lines, Pen, Ranking, Series},
    terminal::{counted, padded, widest},
};

const MOST_RANGES_NAMED: usize = 3;

impl fmt::Display for Results {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.title())?;
        match &self.0.design {
            Design::Single => self.write_ranking(out, &self.total()),
            Design::Pairs => {
                self.write_pairs(out)?;
                self.write_ranking(out, &self.total())
            }
            Design::Sweep(over) => self.0.heats.iter().try_for_each(|heat| {
                let size =
                    if over == "size" { String::new() } else { format!(", on {}", heat.size) };
                write!(out, "\n{}{size}", padded(&format!("{over} = {}", heat.label), 0))?;
                self.write_ranking(out, heat)
            }),
        }
    }
}

impl Results {
    fn title(&self) -> String {
        let (record, heat) = (&self.0, &self.0.heats[0]);
        let place = match &record.design {
            Design::Single => format!("on {}", heat.size),
            Design::Pairs => "for each pair".into(),
            Design::Sweep(_) => "for each value".into(),
        };
        let ranges = record.seeds.iter().map(|[first, last]| format!("{first} to {last}"));
        let mut seeds: Vec<String> = ranges.take(MOST_RANGES_NAMED).collect();
        seeds.extend((record.seeds.len() > seeds.len()).then(|| "and more".into()));
        let (runs, limit) = (counted(heat.runs, "run"), counted(record.round_limit, "round"));
        let title = format!(
            "{runs} {place}, seeds {}, {} rules, at most {limit}",
            seeds.join(", "),
            record.rules
        );
        padded(&title, 0)
    }

    fn write_ranking(&self, out: &mut fmt::Formatter<'_>, tally: &Tally) -> fmt::Result {
        let names = tally.species.iter().map(|share| share.name.as_str());
        let width = widest(names.chain(["Undecided"]));
        let headings = "Season  Hunger     Wins  Win rate   95% interval  Mean final population";
        writeln!(out, "\n{}  {headings}", padded("Species", width))?;
        for share in tally.ranking() {
            let entrant = self.0.species.iter().find(|entrant| entrant.name == share.name);
            let [season, hunger] =
                [entrant.and_then(|it| it.season), entrant.and_then(|it| it.hunger)]
                    .map(|turns| turns.map_or("-".into(), |turns| turns.to_string()));
            let (name, wins, rate) =
                (padded(&share.name, width), share.wins, percent(share.win_rate()));
            let (interval, population) = (interval(share), share.mean_population());
            writeln!(
                out,
                "{name}  {season:>6}  {hunger:>6} {wins:>8}  {rate:>8}  {interval:>13}  {population:>21.1}"
            )?;
        }
        for (name, count) in [("Undecided", tally.undecided), ("Extinct", tally.extinct)] {
            let rate = percent(ratio(count, tally.runs));
            writeln!(out, "{} {count:>24}  {rate:>8}", padded(name, width))?;
        }
        if tally.is_mostly_undecided() {
            writeln!(out, "Most runs were undecided, so this is ranked by mean final population.")?;
        }
        Ok(())
    }

    fn write_pairs(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width =
            widest(self.0.species.iter().map(|entrant| entrant.name.as_str()).chain(["Species"]));
        let [one, other] = ["Species", "Against"].map(|heading| padded(heading, width));
        let headings = "Win rate   95% interval  Population";
        writeln!(out, "\n{one}  {headings}    {other}  {headings}")?;
        for heat in &self.0.heats {
            let side = |share: &Share| {
                let (name, rate) = (padded(&share.name, width), percent(share.win_rate()));
                format!(
                    "{name}  {rate:>8}  {:>13}  {:>10.1}",
                    interval(share),
                    share.mean_population()
                )
            };
            writeln!(
                out,
                "{}",
                heat.ranking().into_iter().map(side).collect::<Vec<_>>().join("    ")
            )?;
        }
        Ok(())
    }

    fn pens(&self) -> Vec<Pen> {
        plot::pens(self.0.species.iter().map(|entrant| (entrant.name.as_str(), entrant.colour)))
    }

    pub(super) fn ranking_chart(&self) -> Ranking {
        let (total, pens) = (self.total(), self.pens());
        let bar = |share: &Share| {
            Some(Bar {
                pen: pens.iter().find(|pen| pen.name == share.name)?.clone(),
                win_percent: 100.0 * share.win_rate(),
                interval: share.interval().map(|end| 100.0 * end),
                population: share.mean_population(),
            })
        };
        Ranking { title: self.title(), bars: total.ranking().into_iter().filter_map(bar).collect() }
    }

    /// Win rates against the values of the sweep, if there was one.
    pub(super) fn sweep_chart(&self) -> Option<Lines> {
        let Design::Sweep(over) = &self.0.design else { return None };
        // A size goes by its side, or that of a square of the same area.
        let value = |heat: &Tally| match heat.label.parse::<gridcade_core::geometry::GridSize>() {
            Ok(size) => (size.area() as f64).sqrt(),
            Err(_) => heat.label.parse::<u32>().unwrap_or(0).into(),
        };
        let mut heats: Vec<&Tally> = self.0.heats.iter().collect();
        heats.sort_by(|a, b| value(a).total_cmp(&value(b)));
        let series = self.pens().into_iter().enumerate().map(|(place, pen)| {
            let shares =
                heats.iter().filter_map(|heat| Some((value(heat), heat.species.get(place)?)));
            Series {
                pen,
                points: shares.clone().map(|(x, share)| (x, 100.0 * share.win_rate())).collect(),
                intervals: shares
                    .map(|(_, share)| share.interval().map(|end| 100.0 * end))
                    .collect(),
            }
        });
        let across = match over.as_str() {
            "size" => "Side of the world (cells)".into(),
            "each" => "Creatures of each species at the start".into(),
            name => format!("Creatures of {name} at the start"),
        };
        let up = "Win rate (%), with 95% interval";
        Some(Lines { title: self.title(), across, up, series: series.collect() })
    }
}

fn percent(rate: f64) -> String {
    format!("{:.1}%", 100.0 * rate)
}

fn interval(share: &Share) -> String {
    let [low, high] = share.interval();
    format!("{:.1} - {}", 100.0 * low, percent(high))
}
