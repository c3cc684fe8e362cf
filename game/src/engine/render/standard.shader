// Stands in for Fyrox's standard 2D materials: each picture in its own colours, times the node's
// colour, with sharp pixels and no light. A sprite faces a camera that looks along +Z.
(
    name: "Standard",

    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0),
    ],

    passes: [
        (
            name: "Pixel",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: false),
                depth_write: false,
                stencil_test: None,
                depth_test: None,
                blend: Some(BlendParameters(
                    func: BlendFunc(sfactor: SrcAlpha, dfactor: OneMinusSrcAlpha, alpha_sfactor: One, alpha_dfactor: Zero),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                // VARIANT
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                #ifdef SPRITE
                // Its size, its rotation, and which corner this is.
                layout(location = 2) in vec4 vertexParams;
                layout(location = 3) in vec4 vertexColor;
                #else
                layout(location = 2) in vec4 vertexColor;
                #endif
                out vec2 place;
                flat out vec4 tint;

                void main() {
                    vec3 position = vertexPosition;
                    place = vertexTexCoord;
                    tint = vertexColor;
                    #ifdef SPRITE
                    position.xy += S_RotateVec2(vertexParams.zw, vertexParams.y) * vec2(-1.0, 1.0) * vertexParams.x;
                    #endif
                    #ifdef TILE
                    place /= vec2(textureSize(diffuseTexture, 0));
                    #endif
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 place;
                flat in vec4 tint;
                out vec4 FragColor;

                void main() {
                    ivec2 texel = ivec2(fract(place) * vec2(textureSize(diffuseTexture, 0)));
                    FragColor = tint * texelFetch(diffuseTexture, texel, 0);
                }
            "#,
        ),
    ],
)
