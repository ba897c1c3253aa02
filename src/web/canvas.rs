//! Paints a scene on a canvas.

use crate::draw::{Color, FONT, Mark, Scene};
use crate::grid::{Grid, Rect};
use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{
    CanvasRenderingContext2d as Context, ImageData, OffscreenCanvas, OffscreenCanvasRenderingContext2d,
    Path2d,
};

fn css(color: Color) -> String {
    format!("#{:08x}", color.0)
}

pub fn paint(context: &Context, scene: &Scene) -> Result<(), JsValue> {
    context.set_line_cap("round");
    context.set_line_join("round");
    context.set_text_align("center");
    let mut font = None;
    for mark in &scene.marks {
        match mark {
            Mark::Path(pen, path) => {
                let path = Path2d::new_with_path_string(&path.0)?;
                font = None;
                if pen.fill.alpha() > 0 {
                    context.set_fill_style_str(&css(pen.fill));
                    context.fill_with_path_2d(&path);
                }
                if pen.stroke.alpha() > 0 {
                    let dashes = Array::of2(&pen.dash.into(), &(pen.dash + pen.width).into());
                    let dashes = if pen.dash > 0 { dashes } else { Array::new() };
                    context.set_line_dash(&dashes)?;
                    context.set_stroke_style_str(&css(pen.stroke));
                    context.set_line_width(pen.width.into());
                    context.stroke_with_path(&path);
                }
            }
            Mark::Text { at, size, color, text } => {
                if font.replace((size, color)) != Some((size, color)) {
                    context.set_font(&format!("600 {size}px {FONT}"));
                    context.set_fill_style_str(&css(*color));
                }
                context.fill_text(text, at.x.into(), (at.y + size * 7 / 20).into())?;
            }
            Mark::Mosaic { area, pixels } if !pixels.cells.is_empty() => stretch(context, *area, pixels)?,
            Mark::Mosaic { .. } => {}
        }
    }
    Ok(())
}

thread_local! {
    /// Pixels can be scaled only on their way from one canvas to another.
    static SCRATCH: Option<OffscreenCanvas> = OffscreenCanvas::new(1, 1).ok();
}

fn stretch(context: &Context, area: Rect, pixels: &Grid<Color>) -> Result<(), JsValue> {
    let mut rgba = vec![0u32; pixels.cells.len()];
    let colors = &pixels.cells[..];
    for (i, word) in rgba.iter_mut().enumerate() {
        *word = colors[i].0.to_be();
    }
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(bytemuck::cast_slice(&rgba)), pixels.size.x as u32)?;
    let scratch = SCRATCH.with(Clone::clone).ok_or(JsValue::NULL)?;
    scratch.set_width(pixels.size.x as u32);
    scratch.set_height(pixels.size.y as u32);
    let pixels: OffscreenCanvasRenderingContext2d =
        scratch.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    pixels.put_image_data(&image, 0.0, 0.0)?;
    context.set_image_smoothing_enabled(false);
    let [x, y, width, height] = [area.min.x, area.min.y, area.size().x, area.size().y].map(f64::from);
    context.draw_image_with_offscreen_canvas_and_dw_and_dh(&scratch, x, y, width, height)
}
