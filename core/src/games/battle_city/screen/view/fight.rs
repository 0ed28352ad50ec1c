//! A battle on the screen: buttons become orders, and events become sights and sounds.

use super::{Viewport, WINDOW_SIDE, effects::Effects, panel};
use crate::{
    Name,
    display::{Color, DisplayInterface, Label, Point, SCREEN, Sprite, Tile, rectangle},
    game::Host,
    games::battle_city::{
        map::{Map, take_name},
        rules::{Battle, Enemy, Orders, Outcome, Seat, Tank, Terms, area::TILE},
        screen::{art, tunes},
    },
    geometry::Cell,
    input::{Button, Controls},
    saves::{Reader, SaveError, Writer},
};

/// How far the player may stray from the middle of the window before the view follows.
/// Two players, who may be near opposite edges, get half of it.
const SLACK: i16 = 16;

pub struct Fight {
    pub battle: Battle,
    name: Name,
    scroll: Cell,
    effects: Effects,
    /// Counts frames for what blinks, round and round.
    beat: u8,
}

impl Fight {
    pub const fn new() -> Self {
        Self {
            battle: Battle::new(),
            name: Name::EMPTY,
            scroll: Cell::new(0, 0),
            effects: Effects::NONE,
            beat: 0,
        }
    }

    pub fn start(&mut self, map: &Map, terms: Terms, seed: u64) {
        self.battle.start_with(map, terms, seed);
        (self.name, self.effects, self.beat) = (map.name().clone(), Effects::NONE, 0);
        self.scroll_to(self.centred_scroll());
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn tick(&mut self, controls: &Controls, host: &mut Host<'_>) {
        self.obey(
            controls.pads().map(|pad| Orders::new(pad.direction(), pad.held(Button::A))),
            host,
        );
    }

    /// Plays a frame. After the outcome it only lets the smoke clear.
    pub fn obey(&mut self, orders: [Orders; 2], host: &mut Host<'_>) {
        let was_running = self.battle.outcome().is_none();
        self.battle.tick_with(orders);
        self.effects.tick(self.battle.events());
        self.sound_events(host);
        match self.battle.outcome() {
            None => {
                let is_driving = |(seat, _): (Seat, _)| {
                    orders[seat].drive.is_some() && !self.battle.is_stunned(seat)
                };
                if self.beat % 8 < 3 && self.battle.player_tanks().any(is_driving) {
                    host.play(tunes::ENGINE[usize::from(self.beat / 8 % 2)]);
                }
                self.beat = self.beat.wrapping_add(1);
            }
            Some(Outcome::Won) if was_running => host.play(tunes::CLEARED),
            Some(_) if was_running => host.play(tunes::LOST),
            Some(_) => {}
        }

        // The view keeps pace with the tank, and hurries when it has far to go.
        let slack = SLACK / self.battle.seats().len() as i16;
        let follow = |now: i16, centred: i16| {
            let way = now.clamp(centred - slack, centred + slack) - now;
            now + way / 8 + way.signum()
        };
        let centred = self.centred_scroll();
        self.scroll_to(Cell::new(
            follow(self.scroll.x, centred.x),
            follow(self.scroll.y, centred.y),
        ));
    }

    /// Adds the bonuses for a win, which may bring a life.
    pub fn award_bonuses(&mut self, host: &mut Host<'_>) {
        self.battle.award_bonuses();
        self.sound_events(host);
    }

    fn sound_events(&self, host: &mut Host<'_>) {
        let tunes = self.battle.events().iter().filter_map(|&event| tunes::of(event));
        tunes.for_each(|tune| host.play(tune));
    }

    fn centred_scroll(&self) -> Cell {
        let back = (TILE - WINDOW_SIDE as i16) / 2;
        self.battle.focus().moved(back, back)
    }

    fn scroll_to(&mut self, wanted: Cell) {
        self.scroll = Viewport::new(self.battle.field().size(), wanted).scroll();
    }

    /// Draws all but the line of hints. A trial in the editor has no `level`.
    pub fn draw(&self, display: &mut dyn DisplayInterface, brick: Color, level: Option<u8>) {
        let (battle, field) = (&self.battle, self.battle.field());
        let view = Viewport::new(field.size(), self.scroll);
        view.draw_surround(display);
        self.draw_top_bar(display);
        panel::draw(display, battle, view, level, self.beat);

        let tiles = art::ground_tiles(brick, self.beat & 32 != 0);
        display.tiles(view.layer(), &|quarter| {
            field.quarter(quarter).map_or(Tile::CLEAR, |ground| tiles[ground.index()])
        });
        display.clip(view.area());
        let has_fallen = battle.outcome() == Some(Outcome::EmblemFell);
        let emblem = if has_fallen { art::FALLEN_EMBLEM } else { art::EMBLEM };
        display.sprite(view.point_of(battle.emblem()), emblem);
        battle.player_tanks().for_each(|(seat, tank)| self.draw_player(display, view, seat, tank));
        battle.enemies().iter().for_each(|enemy| self.draw_enemy(display, view, enemy));
        for bullet in battle.bullets() {
            let ink = bullet.seat().map_or(Color::Pink, |seat| art::PLAYER_COLORS[seat]);
            display.sprite(
                view.point_of(bullet.position()),
                art::BULLET.ink(ink).facing(bullet.heading()),
            );
        }
        display.raise_overlays();

        if let Some(place) = battle.flash() {
            display.sprite(view.point_of(place), self.frame_of(&art::FLASH));
        }
        for prize in battle.prizes().iter().filter(|_| self.beat % 32 < 26) {
            display.sprite(view.point_of(prize.position), art::power_up(prize.power_up));
        }
        self.effects.draw(display, view);
        display.clip(SCREEN);
    }

    fn frame_of<const FRAMES: usize>(&self, frames: &[Sprite; FRAMES]) -> Sprite {
        frames[usize::from(self.beat / 4) % FRAMES]
    }

    fn draw_top_bar(&self, display: &mut dyn DisplayInterface) {
        const SCORE_WIDTH: i32 = 60;
        let seats = self.battle.seats();
        let left = 236 - SCORE_WIDTH * seats.len() as i32;
        display.text(Label::new(4, 0, left - 8).from_user(), format_args!("{}", self.name));
        for &seat in seats {
            let label = Label::new(left + SCORE_WIDTH * seat as i32, 0, SCORE_WIDTH).right();
            let score = self.battle.squad_of(seat).score();
            display.text(label.color(art::PLAYER_COLORS[seat]), format_args!("{score}"));
        }
    }

    fn draw_player(
        &self,
        display: &mut dyn DisplayInterface,
        view: Viewport,
        seat: Seat,
        tank: &Tank,
    ) {
        let (corner, shield) = (view.point_of(tank.position()), self.battle.shield(seat));
        draw_tank(display, view, tank, art::tank_of(seat, tracks(tank)));
        // It flickers in its last second.
        if shield > 60 || shield & 8 != 0 {
            display.sprite(corner, self.frame_of(&art::SHIELD));
        }
        if self.battle.is_stunned(seat) {
            // Two stars go round the turret.
            const ORBIT: [(i32, i32); 4] = [(-2, -2), (4, -4), (10, -2), (12, 4)];
            let (x, y) = ORBIT[usize::from(self.beat / 4) % ORBIT.len()];
            for offset in [Point::new(x, y), Point::new(8 - x, 8 - y)] {
                display.sprite(corner + offset, art::STAR.ink(Color::White));
            }
        }
    }

    fn draw_enemy(&self, display: &mut dyn DisplayInterface, view: Viewport, enemy: &Enemy) {
        let (tank, kind) = (enemy.tank(), enemy.kind());
        let sprite = art::enemy(kind, tracks(tank));
        let flashes = enemy.carries_prize && self.beat & 8 != 0;
        draw_tank(display, view, tank, if flashes { sprite.ink(Color::Pink) } else { sprite });
        if enemy.hits_left < kind.hits_to_kill() {
            let Point { x, y } = view.point_of(tank.position());
            display.fill(rectangle(x + 2, y + 14, 3 * i32::from(enemy.hits_left), 2), Color::White);
        }
    }

    pub fn save(&self, out: &mut Writer<'_>) -> Result<(), SaveError> {
        out.put(&self.name)?;
        out.put(&(self.scroll, &self.effects, self.beat))?;
        self.battle.save(out)
    }

    pub fn restore(&mut self, saved: &mut Reader<'_>) -> Result<(), SaveError> {
        self.name = take_name(saved)?;
        (self.scroll, self.effects, self.beat) = saved.take()?;
        self.battle.restore(saved)?;
        self.scroll_to(self.scroll);
        Ok(())
    }
}

/// The tracks turn as the tank moves, so a tank that stands costs nothing to paint.
fn tracks(tank: &Tank) -> u8 {
    ((tank.position().x + tank.position().y) >> 1 & 1) as u8
}

fn draw_tank(display: &mut dyn DisplayInterface, view: Viewport, tank: &Tank, sprite: Sprite) {
    display.sprite(view.point_of(tank.position()), sprite.facing(tank.heading()));
}
