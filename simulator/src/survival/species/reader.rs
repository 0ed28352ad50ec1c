//! From the text of a species file to a program, with all that there is to say about it.

use gridcade_core::{
    Name,
    games::survival::{
        Body,
        program::{Instruction, Program, Verb},
    },
};

use super::{
    header::{Header, setting},
    line::{Number, Written, read_instruction},
    remarks::{Level, Remarks},
};
use crate::terminal::{counted, quoted};

/// A line of the file, trimmed.
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_comment(&self) -> bool {
        self.text.starts_with('#') || self.text.starts_with("//")
    }
}

pub struct Reading {
    /// `None` if there is an error among the remarks.
    pub program: Option<Program>,
    pub remarks: Remarks,
    /// Where in the file each instruction is.
    line_numbers: Vec<usize>,
}

impl Reading {
    /// Reads `text`. `unnamed` is what the species is called if it does not say.
    pub fn of(text: &str, unnamed: Name) -> Self {
        let lines: Vec<Line<'_>> = (1..)
            .zip(text.lines())
            .map(|(number, text)| Line { number, text: text.trim() })
            .collect();
        let (mut remarks, mut rest) = (Remarks::default(), &lines[..]);
        let header = Header::read(&mut rest, &mut remarks);
        let length = rest.iter().position(|line| line.text.is_empty()).unwrap_or(rest.len());
        let (listing, prose) = rest.split_at(length);
        let listing: Vec<&Line<'_>> = listing.iter().filter(|line| !line.is_comment()).collect();

        let is_sound = remarks.errors().next().is_none();
        if listing.is_empty() && is_sound {
            let last =
                lines.iter().rfind(|line| !line.text.is_empty()).map_or(1, |line| line.number);
            remarks.error(last, "there is no instruction; write at least one, such as `hop`");
        }
        warn_of_stray_lines(prose, &mut remarks);
        let code = read_code(&listing, is_sound, &mut remarks);

        let body = Body::PLAIN.breeding_every(header.season.unwrap_or(0));
        let program = Program::new(header.name.unwrap_or(unnamed), &code).map(|mut program| {
            program.body = body.starving_at(header.hunger.unwrap_or(0));
            program.with_colour(header.colour)
        });
        Self {
            program: program.filter(|_| remarks.errors().next().is_none()),
            remarks,
            line_numbers: listing.iter().map(|line| line.number).collect(),
        }
    }

    /// Adds a warning for each stretch of lines that no creature can get to, under any rules.
    pub fn warn_of_dead_lines(&mut self) {
        let Some(program) = &self.program else { return };
        let (code, reached) = (program.code(), reachable(program.code()));
        let lines: Vec<(usize, bool)> = self.line_numbers.iter().copied().zip(reached).collect();
        for stretch in lines.chunk_by(|a, b| a.1 == b.1).filter(|stretch| !stretch[0].1) {
            let (first, last) = (stretch[0].0, stretch[stretch.len() - 1].0);
            let these = match stretch.len() {
                1 => "this line".to_owned(),
                _ => format!("lines {first} to {last}"),
            };
            let text = format!("{these} can never run; check the numbers in the jumps");
            self.remarks.add(Level::Warning, first, text);
        }
        if code.iter().zip(&lines).all(|(line, &(_, reached))| !reached || line.verb.is_jump()) {
            let text = "the program only jumps, so it always waits; add an action such as `hop`";
            self.remarks.add(Level::Warning, self.line_numbers[0], text);
        }
    }
}

/// If the header is not sound, its doubtful line may belong to the program, and every number
/// would be off by one: so then only the spelling is checked.
fn read_code(
    listing: &[&Line<'_>],
    has_sound_header: bool,
    remarks: &mut Remarks,
) -> Vec<Instruction> {
    let mut written = Vec::new();
    for (index, line) in listing.iter().enumerate() {
        if index == Program::MAX_INSTRUCTIONS {
            let most = Program::MAX_INSTRUCTIONS;
            let cure = "shorten it, or put a blank line above any prose";
            remarks
                .error(line.number, format!("a program has at most {most} instructions; {cure}"));
            break;
        }
        match (read_instruction(line.text), setting(line.text)) {
            (Ok(instruction), _) => {
                if let Some(word) = instruction.lost_word {
                    let cure = "write one instruction on a line, and `#` before a comment";
                    remarks.add(
                        Level::Warning,
                        line.number,
                        format!("from {} on, this line is only a comment; {cure}", quoted(word)),
                    );
                }
                written.push((index, line.number, instruction));
            }
            (_, Some((key, _))) => {
                remarks.error(line.number, format!("move `{key}:` above the first instruction"));
            }
            (Err(flaw), None) => remarks.error(line.number, flaw.to_string()),
        }
    }
    if !has_sound_header {
        return Vec::new();
    }

    let zero_mark =
        written.iter().find_map(|(_, line, written)| Some((*line, counts_from_zero(written)?)));
    if let Some((line, mark)) = zero_mark {
        let text = format!("{mark} marks the dialect whose lines are numbered from 0");
        remarks.add(Level::Note, line, text);
    }
    let numbering = Numbering { first: usize::from(zero_mark.is_none()), count: listing.len() };
    let resolve = |&(index, line, written): &(usize, usize, Written<'_>)| {
        numbering.resolve(index, written).map_err(|cause| remarks.error(line, cause)).ok()
    };
    written.iter().filter_map(resolve).collect()
}

fn counts_from_zero(written: &Written<'_>) -> Option<&'static str> {
    let is_zero = |number: Option<Number<'_>>| number.and_then(Number::value) == Some(0);
    [
        (written.has_underscore, "the underscore"),
        (is_zero(written.target), "the jump to 0"),
        (is_zero(written.label), "the number 0"),
    ]
    .into_iter()
    .find_map(|(is_so, mark)| is_so.then_some(mark))
}

struct Numbering {
    first: usize,
    count: usize,
}

impl Numbering {
    fn resolve(&self, index: usize, written: Written<'_>) -> Result<Instruction, String> {
        let own = index + self.first;
        if let Some(label) = written.label.filter(|label| label.value() != Some(own)) {
            return Err(format!(
                "this is instruction {own}, but it is numbered {}; renumber it, and the jumps to it",
                quoted(label.0)
            ));
        }
        let Some(target) = written.target else {
            return Ok(Instruction { verb: written.verb, target: 0 });
        };
        match target.value().and_then(|number| number.checked_sub(self.first)) {
            Some(line) if line < self.count => {
                Ok(Instruction { verb: written.verb, target: line as u8 })
            }
            _ => Err(format!(
                "there is no line {} to go to: the program has {}, so use {} to {}",
                quoted(target.0),
                counted(self.count as u64, "instruction"),
                self.first,
                self.first + self.count - 1
            )),
        }
    }
}

fn warn_of_stray_lines(prose: &[Line<'_>], remarks: &mut Remarks) {
    let is_stray = |line: &&Line<'_>| {
        let is_body = setting(line.text).is_some_and(|(key, _)| key == "season" || key == "hunger");
        is_body || read_instruction(line.text).is_ok()
    };
    if let Some(stray) = prose.iter().find(is_stray) {
        let text = format!(
            "{} is ignored, because the blank line {} ends the program; if it is not prose, remove that blank line",
            quoted(stray.text),
            prose[0].number
        );
        remarks.add(Level::Warning, stray.number, text);
    }
}

fn reachable(code: &[Instruction]) -> Vec<bool> {
    let (mut reached, mut to_visit) = (vec![false; code.len()], vec![0]);
    while let Some(line) = to_visit.pop() {
        if !std::mem::replace(&mut reached[line], true) {
            // An action's target is the first line, or where `infect` starts its victim.
            to_visit.push(code[line].target.into());
            to_visit.extend((code[line].verb != Verb::Go).then_some((line + 1) % code.len()));
        }
    }
    reached
}
