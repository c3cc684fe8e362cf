//! Mesa's llvmpipe, which is OpenGL on a machine without a graphics card.

#![allow(unsafe_code)]

use glow::{BGRA, Context, HasContext, PixelUnpackData, TEXTURE_2D, Texture};

/// Whether llvmpipe draws for `gl`, which is the current context.
pub fn is_llvmpipe(gl: &Context) -> bool {
    // SAFETY: this only reads a string that every context has.
    unsafe { gl.get_parameter_string(glow::RENDERER) }.starts_with("llvmpipe")
}

/// Gives `texture` blank pixels whose bytes are in a window's order: blue, green, red, alpha.
/// llvmpipe draws rectangles on those more quickly, and copies them to a window without shading.
pub fn store_like_a_window(gl: &Context, texture: Texture, [width, height]: [i32; 2]) {
    // Mesa follows the order that is asked for only if the format names no size.
    let (any_size, nothing) = (glow::RGBA as i32, PixelUnpackData::Slice(None));
    // SAFETY: no memory is passed, and the binding is put back as the caller knows it.
    unsafe {
        let bound = gl.get_parameter_texture(glow::TEXTURE_BINDING_2D);
        gl.bind_texture(TEXTURE_2D, Some(texture));
        let bytes = glow::UNSIGNED_BYTE;
        gl.tex_image_2d(TEXTURE_2D, 0, any_size, width, height, 0, BGRA, bytes, nothing);
        gl.bind_texture(TEXTURE_2D, bound);
    }
}
