use std::boxed::Box;

use embedded_graphics::pixelcolor::{IntoStorage, Rgb565};

use super::{super::coordinates, *};
use crate::{
    Language,
    display::{Color, DisplayInterface, Screen},
    geometry::Cell,
};

#[test]
fn every_size_fits_the_screen_and_each_cell_can_be_clicked() {
    for (width, height) in (5..=20).flat_map(|width| (5..=20).map(move |height| (width, height))) {
        let size = GridSize::new(width, height);
        let layout = Layout::of(size);
        for cell in size.cells() {
            let frame = layout.frame_of(cell).offset(1);
            let (top_left, bottom_right) = (frame.top_left, frame.bottom_right().unwrap());
            assert!(
                top_left.x >= 0 && top_left.y >= 20 && bottom_right.x < 240 && bottom_right.y < 224,
                "{size}"
            );
            assert_eq!(layout.layer.cell_at(frame.center()), Some(cell));
        }
    }
    assert!(playing(&[]).click(1, 1).click(239, 120).moves().is_empty());
}

#[test]
fn a_waiting_board_is_still() {
    assert_eq!(playing(&[FRIEND]).press(&[A]).wait(10).pixels_sent, 0);
}

#[test]
fn move_numbers_come_on_request_and_are_no_help() {
    let mut rig = playing(&[FRIEND]);
    let plain = rig.click_cells("h8 a1 i9").wait(10).panel.clone();
    // X stays down for long enough to find a hint, which must not be shown.
    rig.hold(X, 50).with_x(Up).wait(5);
    assert!(rig.panel != plain);
    assert_eq!(
        ["numbers", "helped", "cursor"].map(|name| rig.field(name)),
        ["true", "false", "i9"]
    );
    assert!(rig.click(120, 5).panel == plain);
}

#[test]
fn a_number_is_painted_in_the_middle_of_its_cell() {
    let cells = "k11 a1 a3 a5 a7 a9 c1 c3 c5 c7 c9 t20 e3";
    let mut rig = playing(&[FRIEND, ("size", "20x20")]).in_position(cells);
    rig.with_x(Down);
    let frame = Layout::of(GridSize::square(20)).layer.area_of(Cell::new(19, 19));
    let white = Rgb565::from(Color::White).into_storage();
    let is_white = |x: i32, y: i32| rig.panel[(y * 240 + x) as usize] == white;
    let row = |y| frame.columns().map(|x| if is_white(x, y) { '#' } else { '.' }).collect();
    let expected = [
        "..........",
        "..........",
        "...#..##..",
        "..##....#.",
        "...#....#.",
        "...#...#..",
        "...#..#...",
        "...#..#...",
        "..###.###.",
        "..........",
    ];
    assert_eq!(frame.rows().map(row).collect::<Vec<String>>(), expected);
}

#[test]
fn coordinates_fit_every_size() {
    let mut screen = Box::<Screen>::default();
    for size in (5..=20).flat_map(|width| (5..=20).map(move |height| GridSize::new(width, height)))
    {
        let draw = |display: &mut dyn DisplayInterface| {
            coordinates::draw(display, &Layout::of(size), size, None, coordinates::EdgeCells::NONE);
        };
        screen.inspect(Language::English, &draw, &mut |mistake| panic!("{size}: {mistake}"));
    }
}
