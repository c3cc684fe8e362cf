use crate::pictures::{
    parse::{MAX_LAYERS_IN_FRAME, MAX_SIDE, parse},
    sheet::colour,
};

/// The baked picture, written back as rows of palette digits.
fn rows(source: &str) -> Vec<String> {
    let symbol = |pixel: &image::Rgba<u8>| {
        ".0123456789abcdef".chars().find(|&symbol| colour(symbol) == Some(*pixel)).unwrap()
    };
    parse(source).unwrap().picture.rows().map(|row| row.map(symbol).collect()).collect()
}

#[track_caller]
fn assert_fault(source: &str, line: usize, cause: &str) {
    let fault = parse(source).unwrap_err().to_string();
    assert!(fault.starts_with(&format!("line {line}: ")) && fault.contains(cause), "{fault}");
}

#[test]
fn digits_are_opaque_palette_colours_and_dots_are_all_zero() {
    let sheet = parse("sheet 3x1 1x1\nlayer a\n0.f\n\nframe 0,0 a").unwrap();
    assert_eq!(*sheet.picture, [0x1a, 0x1c, 0x2c, 255, 0, 0, 0, 0, 0x33, 0x3c, 0x57, 255]);
}

#[test]
fn later_layers_cover_earlier_ones_except_where_they_are_clear() {
    let source = "sheet 3x1 1x2\nlayer a\n11.\n\nlayer b\n.22\n\nframe 0,0 a b\nframe 0,1 b a";
    assert_eq!(rows(source), ["122", "112"]);
}

#[test]
fn layers_are_clipped_to_their_frame_and_unnamed_frames_stay_clear() {
    let source = "sheet 2x2 3x3\nlayer a\n12\n34\n\nframe 1,1 a@-1,-1 a@1,1";
    assert_eq!(rows(source), ["......", "......", "..4...", "...1..", "......", "......"]);
}

#[test]
fn a_layer_placed_at_the_ends_of_the_number_range_paints_nothing() {
    let source = "sheet 1x1 1x1\nlayer a\n12\n\nframe 0,0 a@2147483647,0 a@-2147483648,0";
    assert_eq!(rows(source), ["."]);
}

#[test]
fn a_frame_may_come_before_its_layer_and_a_keyword_ends_a_layer() {
    assert_eq!(rows("frame 0,0 a\nlayer a\n7\nsheet 1x1 1x1"), ["7"]);
}

#[test]
fn a_comment_does_not_end_a_layer() {
    assert_eq!(
        rows("sheet 1x2 1x1 # tall\nlayer a\n1 # top\n# foot\n2\n\nframe 0,0 a"),
        ["1", "2"]
    );
}

#[test]
fn crlf_capitals_and_stray_spaces_read_like_a_clean_file() {
    let clean = "sheet 3x2 2x1\nlayer body\nab\ncd\n\nframe 1,0 body@1,0 body@-1,1\n";
    let messy = " SHEET  3 X 2\t2x1 \r\nLayer  Body\r\n  AB \r\nc D\r\n \t\r\n\
                 FRAME 1 , 0  BODY @ 1, 0 body@ -1 ,1 \r\n";
    assert_eq!(parse(messy).unwrap(), parse(clean).unwrap());
}

#[test]
fn a_faulty_sheet_line_is_named() {
    assert_fault("", 1, "no `sheet` line");
    assert_fault("# note\nsheet 32x32", 2, "such as `sheet 32x32 4x2`");
    assert_fault("sheet 32x-1 1x1", 1, "such as `sheet 32x32 4x2`");
    assert_fault("sheet 1x1 1x1\n\nsheet 1x1 1x1", 3, "only one `sheet`");
    assert_fault("sheet 1x1 1x1\nfarme 0,0", 2, "found `farme`");
}

#[test]
fn a_faulty_layer_is_named_with_its_line() {
    for (layer, line, cause) in [
        ("layer\n1", 2, "needs a name"),
        ("layer left arm\n1", 2, "one word"),
        ("layer a@b\n1", 2, "without `@`"),
        ("layer a\n", 2, "`a` has no rows"),
        ("layer a\n1\n\nlayer A\n2", 5, "already a layer named `a`"),
        ("layer a\n11\n1g", 4, "'g' is not a colour"),
        ("layer a\n11\n111", 4, "3 wide, but the rows above it are 2"),
        ("layer a\n11\n\n11", 5, "a blank line ends a layer"),
    ] {
        assert_fault(&format!("sheet 1x1 1x1\n{layer}"), line, cause);
    }
}

#[test]
fn a_faulty_frame_is_named_with_its_line() {
    for (frame, line, cause) in [
        ("frame", 5, "expected a column and a row"),
        ("frame -1,0 a", 5, "expected a column and a row"),
        ("frame 2,0 a", 5, "outside the 2x1 sheet"),
        ("frame 0,1 a", 5, "outside the 2x1 sheet"),
        ("frame 0,0 a\nframe 0,0 a", 6, "given twice"),
        ("frame 0,0 b", 5, "no layer is named `b`"),
        ("frame 0,0 a@1", 5, "found `a@1`"),
        ("frame 0,0 a@1,99999999999", 5, "expected a place"),
    ] {
        assert_fault(&format!("sheet 1x1 2x1\nlayer a\n1\n\n{frame}"), line, cause);
    }
}

#[test]
fn a_sheet_may_reach_the_size_limit_but_not_pass_it() {
    assert_eq!(parse("sheet 64x1 64x1").unwrap().picture.width(), MAX_SIDE);
    for sizes in ["4097x1 1x1", "1x64 1x65", "0x1 1x1", "1x1 1x0", "4294967295x1 4294967295x1"] {
        assert_fault(&format!("sheet {sizes}"), 1, "each side must be 1 to 4096");
    }
}

#[test]
fn layers_and_frames_may_reach_their_limits_but_not_pass_them() {
    let side = MAX_SIDE as usize;
    for (start, piece, limit, line, cause) in [
        ("", "1", side, 3, "more than 4096 pixels"),
        ("", "1\n", side, 2, "more than 4096 rows"),
        ("1\nframe 0,0", " a", MAX_LAYERS_IN_FRAME, 4, "more than 4096 layers"),
    ] {
        let source = |count| format!("sheet 1x1 1x1\nlayer a\n{start}{}", piece.repeat(count));
        assert!(parse(&source(limit)).is_ok());
        assert_fault(&source(limit + 1), line, cause);
    }
}
