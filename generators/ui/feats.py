"""An icon for each feat, and the shields and marks of challenges and levels."""

import numpy as np

from ..drawing.masks import polygon, shrunk
from ..drawing.pictures import Picture, blank, bordered, grid

FEATS = {
    "flip_reset": """
        ...YYYyy...y .YYy...yyyyg .Yy.....yyyg Yy..WWw.yggg Yy.WWNww.... Yy.WNNws....
        yy.wwwss.... yy..wss...gg .yy......gg. .yyyg..gggg. ...gggggg...""",
    "comeback": """
        .......YYYYy ........YYyg .......YYyyg OO....YYyg.g Ooo..YYyg... .oor.Yyg....
        .oorYyg..... ..ooyyg..... ..oryg...... ...rg.......""",
    "buzzer": """
        .....YY..... y...YYyy...y .y.YYYyyg.y. ...YYyyyg... ..YYYyyyyg.. ..YYyyyyyg..
        ..YYyyyygg.. .YYyyyyyygg. yyyyyygggggg .....oo..... .....rr.....""",
    "hat_trick": """
        ..WWWWWwws.. ..WWwwwwss.. ..WWwwwwss.. ..WWwwwwss.. ..WWwwwwss.. ..OOooooor..
        ..oooooorr.. WWWWWwwwwwws wwwwwsssssss""",
    "wall_shot": """
        OOOoOO...... Oooroo...WWw rrrrrr..WWNw OoOOOo.y.wws oroooryy.... rrrrrr......
        OOOoOO...... Oooroo...... rrrrrr...... OoOOOo...... orooor......""",
    "dribble": """
        ....WWWw.... ...WWNNww... ...WNNNws... ...wwwwss... ....wsss.... ............
        b..BBWWbb... bBBBBbbbbbBY bbbbbbbbbbbb dnwnddddnwnd .nnn....nnn.""",
    "aerial": """
        ........WWWw ......WWWWws .....WWBbwws ....WWWbdws. .bbWWWwwwss. bbdWWwwwss..
        ..yywwwss... .yYYywss.... .yYyy.bd.... oyyo..bd.... oo....d.....""",
    "golden": """
        ....YYYY.... ..YYYggYYy.. .YYYYggYYyy. .gYYYYYYyyg. ggYYYggYyygg YYYYggggyyyy
        YYYYggggyyyg YYYYYggyyygg .Yggyyyyggg. .yggyyyyggg. ..yyyygggg.. ....gggg....""",
    "clean_sheet": """
        WWWWWWWwwww WBBBBBbbbbs WBBBBBbbWbs WBBBBbbWWbs WBWBbbWWbds WBWWbWWbdds
        .wbWWWbdds. .wbbWbddds. ..wbbddds.. ...wddss... .....s.....""",
    "line_save": """
        ...Yy.Yy.... Yy.Yy.Yy.Yg. Yy.Yy.Yy.yg. YyYYyYYyyyg. YYYYyyyyyyg. YYYyyyyyyg.y
        Yyyyyyyyygyg .yyyyyyyyyg. ..yyyyyggg.. ..BBbbbbd... ..bbbbddd...""",
    "assist": """
        ......Y..... .YYYYYYy.... .yyyyyyyg... ......yg.... ......g..... .BBb....BBb.
        BBbbb..BBbbb Bbbbd..Bbbbd bbbbd..bbbbd .bdd....bdd.""",
    "spike": """
        o..O........ .o..Oo...... O.oo.oo..... .Oo.oo...... ..oo..WWWw.. ...o.WWNNww.
        .....WNNNws. .....wwwwss. ......wsss.. ............ ..yyyy..yyyy""",
    "swish": """
        ....OOoo.... ...OOrooo... ...Orrror... ....oorr.... YYYYyyyyyggg .W.W.ww.w.s.
        ..W.W..w.s.. ..WW.ww.ss.. ...W.ww.s... ...Ww..ws...""",
    "long_shot": """
        ....OOOo.... ..OO.Wo.oo.. .O...Ww...o. .O........o. O....YY....r OWW.YYyg.wsr
        oww.Yyyg.ssr o....gg....r .o........r. .o...ws...r. ..oo.ss.rr.. ....orrr....""",
    "bank_shot": """
        WWWWWWWwwwww ssssssssssss .....YY..... ....YYyy.... ...YY..yy... ..YY....yy.g
        .YY......yyg YY......yygg Y.......gggg""",
    "power": """
        .....YYYYy. ....YYYyg.. ...YYYyg... ..YYYyg.... .YYYYyyyyg. .yyyYYyyg..
        ....Yyyg... ...Yyyg.... ...yyg..... ..yyg...... ..yg.......""",
    "lob": """
        ....BBBb.... ..BBb..bbb.. .BB......bb. .B........b. BB.......... B.......WWw.
        B......WWNws B......WNNws b......wwwss b.......wss.""",
    "pinch": """
        .....YY..... ....YYyy.... ............ B....WW....O BB..WWWw..OO BBb.WNNw.OOo
        Bbb.WNNs.Oor bbd.wwws.oor bd..wwss..rr d....ss....r""",
}

MARKS = {
    "tick": """
        ........YY .......YYy ......YYyg YY...YYyg. YYy.YYyg.. .yyYYyg... ..yyyg....
        ...gg.....""",
    "best": """
        YYYYYYYYYYYYYYYYY Y#yyy#y#yy#y###yg Y##y##y#yy#y#yy#g Y#y#y#y#yy#y###yg
        Y#yyy#y#y#yy#yyyg Y#yyy#yy#yyy#yyyg ygggggggggggggggg""",
    "level": """
        .....BB..... ...BBBBbb... .BBBBWWbbbd. BBBBWWWWbbbd BBBWWbbWWbdd BBWWbWWbWWdd
        BBbbWWWWbbdd BbbWWbbWWbdd bbbWbbbbWddd .bbbbbbdddd. ...bbdddd... .....dd.....""",
}

# Dark, plain and light.
METALS = {"gold": "gyY", "silver": "swW", "bronze": "roO", "none": "NNN"}


def _shield(metal: str) -> Picture:
    """A rim of metal round a well, which is dark so that an icon stands out in it."""
    dark, plain, light = list(metal)
    width, height = 22, 23
    body = polygon(
        width, height, [(0, 2), (11, 0), (22, 2), (22, 13), (19, 19), (11, 23), (3, 19), (0, 13)]
    )
    y, x = np.indices((height, width))
    pixels = blank(width, height)
    pixels[body] = np.where(x + y < 15, light, np.where(x + y > 27, dark, plain))[body]
    inside = shrunk(shrunk(np.pad(body, 1)))
    is_earned = metal != METALS["none"]
    pixels[(shrunk(inside) if is_earned else inside)[1:-1, 1:-1]] = "d" if is_earned else "#"
    return bordered(pixels)


def pictures() -> dict[str, Picture]:
    drawn = {f"feat_{name}": rows for name, rows in FEATS.items()} | MARKS
    shields = {f"shield_{name}": _shield(metal) for name, metal in METALS.items()}
    return {name: bordered(grid(rows)) for name, rows in drawn.items()} | shields
