// Shades Arena's ground and structures. `shades` has a shade for each pixel of the canvas, top row
// first. `ramps` has a row for each shade, and in it, at a colour's red value, the colour that it becomes.
(
    name: "Shaded",

    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "shades", kind: Texture(kind: Sampler2D, fallback: Black), binding: 1),
        (name: "ramps", kind: Texture(kind: Sampler2D, fallback: Black), binding: 2),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0),
    ],

    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],

    passes: [
        // The game's pass.
        (
            name: "Pixel",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: None,
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                out vec2 inPicture;
                out vec2 onCanvas;

                void main() {
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                    inPicture = vertexTexCoord / vec2(textureSize(diffuseTexture, 0));
                    onCanvas = gl_Position.xy * vec2(0.5, -0.5) + 0.5;
                }
            "#,
            // In software, `textureLod` is a third quicker than `texelFetch`.
            fragment_shader: r#"
                in vec2 inPicture;
                in vec2 onCanvas;
                out vec4 FragColor;

                void main() {
                    vec4 picture = textureLod(diffuseTexture, inPicture, 0.0);
                    if (picture.a < 0.5) discard;
                    vec2 entry = vec2(picture.r, textureLod(shades, onCanvas, 0.0).r) * 255.0 + 0.5;
                    FragColor = textureLod(ramps, entry / vec2(textureSize(ramps, 0)), 0.0);
                }
            "#,
        ),
        // The editor's pass: all is lit, in the linear colours that its renderer expects.
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(LessOrEqual),
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                out vec2 texel;

                void main() {
                    texel = vertexTexCoord;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texel;
                out vec4 FragColor;

                void main() {
                    vec4 picture = texelFetch(diffuseTexture, ivec2(texel), 0);
                    if (picture.a < 0.5) discard;
                    FragColor = S_SRGBToLinear(vec4(picture.rgb, 1.0));
                }
            "#,
        ),
    ],
)
