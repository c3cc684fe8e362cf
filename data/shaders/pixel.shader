// Draws sprites and tiles texel for texel. Texture coordinates are in pixels, as tile maps give
// them. A white vertex colour shows the picture; any other paints its silhouette, which keeps
// text and flashes on the palette.
(
    name: "Pixel",

    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0),
    ],

    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],

    passes: [
        // The game's pass: colours reach the screen as they are in the file.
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
                layout(location = 2) in vec4 vertexColor;
                out vec2 texel;
                flat out vec4 tint;

                void main() {
                    texel = vertexTexCoord;
                    tint = vertexColor;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texel;
                flat in vec4 tint;
                out vec4 FragColor;

                void main() {
                    vec4 picture = texelFetch(diffuseTexture, ivec2(texel), 0);
                    if (picture.a < 0.5) discard;
                    vec3 shown = tint.rgb == vec3(1.0) ? picture.rgb : tint.rgb;
                    FragColor = vec4(shown, 1.0);
                }
            "#,
        ),
        // The editor's pass: its renderer expects linear colours.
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
                layout(location = 2) in vec4 vertexColor;
                out vec2 texel;
                flat out vec4 tint;

                void main() {
                    texel = vertexTexCoord;
                    tint = vertexColor;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texel;
                flat in vec4 tint;
                out vec4 FragColor;

                void main() {
                    vec4 picture = texelFetch(diffuseTexture, ivec2(texel), 0);
                    if (picture.a < 0.5) discard;
                    vec3 shown = tint.rgb == vec3(1.0) ? picture.rgb : tint.rgb;
                    FragColor = S_SRGBToLinear(vec4(shown, 1.0));
                }
            "#,
        ),
    ],
)
