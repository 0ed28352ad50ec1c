//! Pimoroni's PicoSystem.

#![no_std]
#![no_main]

use embassy_rp::{
    gpio::{Level, Output},
    pwm::{Config, Pwm},
};
use gridcade_firmware::{
    Backlight, Battery, Board, Buttons, Chip, Panel, PanelSettings, Speaker, Wire, button,
};

#[cortex_m_rt::entry]
fn main() -> ! {
    let p = gridcade_firmware::init();
    gridcade_firmware::run(Board {
        chip: Chip { flash: p.FLASH, usb: p.USB, watchdog: p.WATCHDOG },
        panel: Panel::new(
            Wire::new(p.SPI0, p.DMA_CH0, p.PIN_6, p.PIN_7, p.PIN_5, p.PIN_9),
            p.PIN_4,
            PanelSettings { madctl: 0x04, gate_voltage: 0x14, common_voltage: 0x25 },
        ),
        backlight: Backlight::new(Pwm::new_output_a(p.PWM_SLICE6, p.PIN_12, Config::default())),
        buttons: Buttons {
            up: button(p.PIN_23),
            down: button(p.PIN_20),
            left: button(p.PIN_22),
            right: button(p.PIN_21),
            a: button(p.PIN_18),
            b: button(p.PIN_19),
            x: button(p.PIN_17),
            y: button(p.PIN_16),
            stick: None,
        },
        speaker: Speaker::new(Pwm::new_output_b(p.PWM_SLICE5, p.PIN_11, Config::default())),
        battery: Some(Battery::new(p.ADC, p.PIN_26, 3)),
        frame_pin: Output::new(p.PIN_0, Level::Low),
    })
}
