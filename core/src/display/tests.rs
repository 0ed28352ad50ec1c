use std::{boxed::Box, string::String, vec, vec::Vec};

use embedded_graphics::{
    Pixel,
    draw_target::DrawTarget,
    geometry::{Dimensions, OriginDimensions},
    pixelcolor::Rgb565,
};

use super::*;
use crate::{Random, geometry::Direction, sheet};

static FLAG: Sheet = sheet!("r*+\nr..");
static SQUARES: Sheet = sheet!(
    "
    # Solid, corner, dot.
    eeee **.. ....
    eeee *... .y..
    eeee .... ....
    eeee .... ....
    "
);

type Drawing<'a> = &'a dyn Fn(&mut dyn DisplayInterface);

fn screen_of(draw: Drawing<'_>) -> Box<Screen> {
    let mut screen = Box::<Screen>::default();
    screen.record(Language::English, draw);
    screen
}

/// The top-left of the picture, in the letters of `.art` files, with `.` for the background.
#[track_caller]
fn assert_picture(draw: Drawing<'_>, expected: &str) {
    let expected: Vec<&str> = expected.split_whitespace().collect();
    let width = expected[0].len();
    let mut pixels = vec![0; width * expected.len()];
    screen_of(draw).paint(rectangle(0, 0, width as i32, expected.len() as i32), &mut pixels);
    let letter = |&bits: &u16| {
        let found =
            (b'A'..=b'z').find(|&letter| Color::from_letter(letter).map(Color::bits) == Some(bits));
        found.map_or('?', |letter| if letter == b'n' { '.' } else { letter.into() })
    };
    let painted: Vec<String> =
        pixels.chunks(width).map(|row| row.iter().map(letter).collect()).collect();
    assert_eq!(painted, expected);
}

#[test]
fn a_sprite_is_inked_turned_and_zoomed() {
    assert_picture(
        &|display| {
            let flag = Sprite::new(&FLAG, 0).ink(Color::Blue);
            for (facing, x) in Direction::ALL.into_iter().zip([0, 4, 7, 11]) {
                display.sprite(Point::new(x, 0), flag.facing(facing));
            }
            display.sprite(Point::new(-1, 4), flag.zoom(2));
        },
        "rbB.rr...r.B.
         r....b.Bbr.b.
         .....B.....rr
         .............
         rbbBB........
         rbbBB........
         r............
         r............",
    );
}

#[test]
fn tiles_scroll_within_their_window() {
    assert_picture(
        &|display| {
            let layer = TileLayer::new(&SQUARES, rectangle(1, 1, 9, 4)).scrolled(Point::new(2, 1));
            display.tiles(layer, &|cell| {
                if (cell.x + cell.y) % 2 == 0 { Tile::new(0) } else { Tile::CLEAR }
            });
            display
                .set_tile(Cell::new(1, 0), Tile::new(1).ink(Color::Red).facing(Direction::South));
            display.set_tile(Cell::new(9, 9), Tile::new(1));
        },
        "...........
         .ee....eee.
         .ee...reee.
         .ee..rreee.
         ...eeee....
         ...........",
    );
}

#[test]
fn an_overlay_lies_under_later_drawing_unless_it_is_raised() {
    for (raised, expected) in [(false, "rrre rrre eeee"), (true, "rrre ryre eeee")] {
        assert_picture(
            &|display| {
                let layer = TileLayer::new(&SQUARES, rectangle(0, 0, 4, 4));
                display.tiles(layer, &|_| Tile::new(0).overlay(2));
                display.fill(rectangle(0, 0, 3, 2), Color::Red);
                if raised {
                    display.raise_overlays();
                }
            },
            expected,
        );
    }
}

#[test]
fn outlines_plots_and_fills_keep_within_the_clip() {
    assert_picture(
        &|display| {
            display.outline(rectangle(0, 0, 4, 5), Color::Green);
            display.plot(Point::new(5, 4), &[0, 0, 3, 4, 1], Color::Yellow);
            display.clip(rectangle(11, 1, 2, 2));
            display.fill(SCREEN, Color::Red);
            display.outline(rectangle(11, 1, 9, 9), Color::Blue);
        },
        "eeee....yy....
         e..e...yyy.bb.
         e..e...y.y.br.
         e..e...y.y....
         eeee.yyy......",
    );
}

#[test]
fn text_that_does_not_fit_or_lacks_a_letter_is_a_fault_unless_a_user_wrote_it() {
    let label = Label::new(3, 5, 5 * LETTER_WIDTH);
    let fault_of = |label, text: &str| {
        screen_of(&|display| display.text(label, format_args!("{text}"))).fault()
    };
    assert_eq!(fault_of(label, "Tie\u{302}\u{301}ng"), None);
    assert_eq!(fault_of(label, "Tiếng!"), Some(Fault::TextDoesNotFit { x: 3, y: 5 }));
    assert_eq!(fault_of(label.moved(0, 222), "a"), Some(Fault::TextDoesNotFit { x: 3, y: 227 }));
    assert_eq!(fault_of(label, "語"), Some(Fault::MissingLetter('語')));
    assert_eq!(fault_of(label.from_user(), &"語".repeat(300)), None);
}

#[test]
fn a_name_looks_the_same_composed_and_decomposed() {
    let label = Label::new(0, 0, 240).centred();
    let mut screen = screen_of(&|display| display.text(label, format_args!("Hạ Long Việt")));
    let decomposed = "Ha\u{323} Long Vie\u{323}\u{302}t";
    assert!(
        screen
            .record(Language::English, &|display| display.text(label, format_args!("{decomposed}")))
            .is_empty()
    );
}

#[test]
fn a_scene_that_is_full_keeps_what_it_has() {
    let screen = screen_of(&|display| {
        (0..200).for_each(|x| display.fill(rectangle(x, 0, 1, 1), Color::Red))
    });
    let mut row = [0; 200];
    screen.paint(rectangle(0, 0, 200, 1), &mut row);
    assert_eq!(screen.fault(), Some(Fault::SceneFull));
    assert_eq!(row.iter().filter(|&&bits| bits == Color::Red.bits()).count(), 128);
}

#[test]
fn one_new_thing_among_many_repaints_only_its_own_square() {
    let row_of = |display: &mut dyn DisplayInterface, extra: bool| {
        for x in 0..30 {
            if extra && x == 3 {
                display.fill(rectangle(17, 100, 2, 2), Color::Red);
            }
            display.fill(rectangle(x * 8, 0, 4, 4), Color::Blue);
        }
    };
    let mut screen = screen_of(&|display| row_of(display, false));
    for extra in [true, false] {
        let changes = screen.record(Language::English, &|display| row_of(display, extra));
        assert_eq!(changes.strips().collect::<Vec<_>>(), [rectangle(16, 96, 8, 8)]);
    }
}

/// Draws one thing that depends only on `seed`, often partly off the screen.
fn draw_something(display: &mut dyn DisplayInterface, seed: u32) {
    let mut random = Random::new(seed.into());
    let mut near = |most: u32| random.below(most + 40) as i32 - 20;
    let area = rectangle(near(240), near(240), near(120), near(120));
    let scroll = Point::new(near(9), near(9));
    let color = random.pick(Color::ALL).unwrap();
    let facing = random.pick(&Direction::ALL).unwrap();
    let zoom = 1 + random.below(3) as u8;
    let Point { x, y } = area.top_left;
    match random.below(14) {
        0 | 1 => display.fill(area, color),
        2 => display.outline(area, color),
        3 | 4 => display
            .sprite(area.top_left, Sprite::new(&FLAG, 0).ink(color).facing(facing).zoom(zoom)),
        5 | 6 => {
            display.text(Label::new(x, y, 90).zoom(zoom).color(color), format_args!("Đẫy {seed}"))
        }
        7 => display.plot(area.top_left, &seed.to_le_bytes().repeat(9), color),
        8 => display.tiles(TileLayer::new(&SQUARES, area).scrolled(scroll).zoom(zoom), &|cell| {
            Tile::new((cell.x ^ cell.y) as u8 % 4)
                .overlay(cell.y as u8 % 5)
                .ink(color)
                .facing(facing)
        }),
        9 | 10 => {
            display.set_tile(Cell::new(x as i16 / 40, y as i16 / 40), Tile::new(1).ink(color))
        }
        11 => display.raise_overlays(),
        12 => display.clip(if zoom == 1 { area } else { SCREEN }),
        _ if zoom == 1 => display.dim(),
        _ => {}
    }
}

/// A panel of any size, which fails on drawing outside it.
#[derive(Debug, PartialEq)]
struct Panel(Size, Vec<Rgb565>);

impl Panel {
    fn new(width: u32, height: u32) -> Self {
        Self(Size::new(width, height), vec![Color::Pink.into(); (width * height) as usize])
    }
}

impl OriginDimensions for Panel {
    fn size(&self) -> Size {
        self.0
    }
}

impl DrawTarget for Panel {
    type Color = Rgb565;
    type Error = Point;

    fn draw_iter<Pixels: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: Pixels,
    ) -> Result<(), Point> {
        pixels.into_iter().try_for_each(|Pixel(point, color)| {
            self.bounding_box().contains(point).then_some(()).ok_or(point)?;
            self.1[(point.y * self.0.width as i32 + point.x) as usize] = color;
            Ok(())
        })
    }
}

#[test]
fn painting_only_the_changes_equals_a_full_repaint() {
    let mut random = Random::new(11);
    let mut things: Vec<u32> = (0..40).collect();
    let (mut screen, mut built_up) = (screen_of(&|_| {}), Panel::new(240, 240));
    screen.show(&Changes::EVERYTHING, &mut built_up).unwrap();
    for frame in 0..400 {
        for _ in 0..random.below(4) {
            let (place, other) = (random.below(40) as usize, random.below(40) as usize);
            let moved = things.remove(place);
            things.insert(other, if random.one_in(3) { moved } else { random.below(u32::MAX) });
        }
        let draw = |display: &mut dyn DisplayInterface| {
            things.iter().for_each(|&seed| draw_something(display, seed))
        };
        let changes = screen.record(Language::English, &draw);
        screen.show(&changes, &mut built_up).unwrap();

        let mut whole = vec![0; 240 * 240];
        screen_of(&draw).paint(SCREEN, &mut whole);
        let bits =
            |color: &Rgb565| embedded_graphics::pixelcolor::IntoStorage::into_storage(*color);
        assert!(built_up.1.iter().map(bits).eq(whole), "frame {frame}");
        assert!(
            screen.record(Language::English, &draw).is_empty(),
            "frame {frame} sent a still picture"
        );
    }
}

#[test]
fn a_larger_panel_has_the_screen_in_its_middle_and_a_smaller_one_is_refused() {
    let screen = screen_of(&|_| {});
    let mut wide = Panel::new(320, 240);
    screen.show(&Changes::EVERYTHING, &mut wide).unwrap();
    let painted = |x: usize| wide.1[x] == Color::Night.into();
    assert_eq!([39, 40, 279, 280].map(painted), [false, true, true, false]);

    let refusal = screen.show(&Changes::EVERYTHING, &mut Panel::new(240, 135));
    assert_eq!(refusal, Err(ShowError::TooSmall(Size::new(240, 135))));
}
