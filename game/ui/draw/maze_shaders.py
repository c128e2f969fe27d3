"""The shaders of a `TileMap`: one bakes walls and dots into its image, and the others show that image."""

from typing import Final

from game.ui.draw.art import walls
from game.ui.draw.sea import textures
from game.ui.draw.shader import Shader

ITEM_COLUMNS: Final = 8

BAKE: Final = Shader(
    "map fields items pattern",
    "window ring upper lower glint finish board",
    f"""
// `at` is a pixel of the image. A texel of `map` is a tile's wall and item, and then those before a morph.
#define tile board.z
#define progress board.w
#define detail lower.a
float depth_of(float wall, vec2 inside) {{
    float side = {walls.FIELD_SIDE}.0, index = floor(wall * 255.0 + 0.5);
    vec2 slot = vec2(mod(index, 8.0), floor(index / 8.0));
    vec2 uv = (slot * (side + 2.0) + 1.0 + inside * side) / vec2(textureSize(fields, 0));
    return max(-{walls.INSET}, textureLod(fields, uv, 0.0).r);
}}
vec4 item_of(float item, vec2 inside) {{
    int index = int(item * 255.0 + 0.5);
    vec2 slot = vec2(index % {ITEM_COLUMNS}, index / {ITEM_COLUMNS});
    return texelFetch(items, ivec2((slot + inside) * tile), 0);
}}
vec2 range_of(vec3 c) {{ return vec2(min(c.r, min(c.g, c.b)), max(c.r, max(c.g, c.b))); }}
void main() {{
    vec2 slot = floor(at / tile), inside = at / tile - slot;
    vec2 cell = window.xy + floor(mod(slot - window.zw + 0.5, ring.xy));
    vec4 code = texelFetch(map, ivec2(cell.x, slot.y), 0);
    vec2 place = cell + inside + vec2(0, ring.z), turn = place * 1.5708;

    float from_middle = length((cell + inside - window.xy) / ring.xy - 0.5);
    float done = smoothstep(0.0, 1.0, progress * 1.7 - from_middle);
    float smooth_depth = mix(depth_of(code.b, inside), depth_of(code.r, inside), done);
    float lumps = sin(turn.x * 5.0 + 2.0 * sin(turn.y * 2.0)) + sin(turn.y * 5.0 + 2.0 * sin(turn.x * 3.0));
    float depth = smooth_depth + lumps * finish.z * 0.032 * detail;
    float facing_up = clamp(dFdy(depth) * tile, -1.0, 1.0);

    float blend = 0.5 - 0.5 * cos((place.y + 0.3 * (place.x - board.x / 2.0)) * ring.w);
    vec3 hue = mix(upper.rgb, lower.rgb, blend);
    // Halfway between two colours is as bright as they are, and up to twice as strong as their mix.
    vec2 wanted = mix(range_of(upper.rgb), range_of(lower.rgb), blend), found = range_of(hue);
    float boost = (wanted.y - wanted.x) / max(0.001, max(found.y - found.x, 0.5 * (wanted.y - wanted.x)));
    hue = wanted.y + (hue - found.y) * boost;
    hue += (1.0 - hue) * max(0.0, 0.52 - dot(hue, vec3(0.25, 0.65, 0.1))) * 1.1;  // pure blue is too dark
    float grain = texelFetch(pattern, ivec2(mod(place, {textures.TILES}.0) * tile), 0).r;
    grain = mix(0.4, grain, detail * smoothstep(0.03, 0.16, depth));
    float bevel = 1.0 - smoothstep(0.0, 0.42, depth);
    vec3 deep = hue * (0.35 + 0.65 * hue);
    vec3 body = deep * (finish.x * (0.1 + grain * 1.1) + bevel * bevel * (0.36 + 0.26 * facing_up));
    body = mix(body + vec3(0, 0.012, 0.035), glint.rgb, smoothstep(0.55, 0.95, grain) * 0.85);

    float line = max(0.095, 1.4 / tile), changing = code.r == code.b ? 0.0 : 4.0 * done * (1.0 - done);
    float cover = clamp((depth + 0.02) * tile + 0.5, 0.0, 1.0);
    float rim = clamp((line - 0.02 - depth) * tile + 0.5, 0.0, 1.0);
    float white = max(0.0, 0.14 + 0.3 * facing_up) + 0.7 * changing;
    vec3 edge = mix(hue * (0.92 + 0.08 * facing_up), vec3(1), white);
    float halo = clamp(1.0 + smooth_depth / {walls.INSET}, 0.0, 1.0);
    vec4 outside = vec4(hue * halo * halo * (finish.y * 0.7 + changing), 0);
    vec4 wall = mix(outside, vec4(mix(body, edge, rim), 1), cover);

    vec4 item = item_of(code.g, inside) * (code.g == code.a ? 1.0 : done * done);
    pixel = item + wall * (1.0 - item.a);
}}""",
)

_SHOW_VALUES: Final = "board ring lit water shallows mood wave edge fading"
_SHOW: Final = """
// `at` is in tiles from the board's top left corner.
#define darkness mood.x
#define rewind mood.w
void main() {
    vec4 shine = LIGHT;
    vec3 lamp = shine.rgb * 1.5;
    vec2 away = at - wave.xy;
    vec2 place = at + away * inversesqrt(dot(away, away) + 0.5) * (shine.a - 0.502) * 0.8;
    float band = abs(fract(at.y * 0.09 + wave.z) - 0.5) * 2.0;
    band = max(0.0, band * 9.0 - 8.0) * rewind;
    place.x += band * 0.4;

    vec2 within = min(place, board.xy - place);
    float margin = min(within.x, within.y);
    vec4 maze = texture(image, (place + vec2(0, ring.z)) * ring.xy) * step(0.0, margin) * board.z;
    float floor_ = clamp(margin * 3.0 - 0.5, 0.0, 1.0), shadow = clamp(margin * 0.7 + 0.7, 0.0, 1.0);
    float veil = max(floor_, shadow * shadow * 0.6), lit_up = min(1.0, (lamp.r + lamp.b) * 2.0);
    veil *= 1.0 - darkness * (1.0 - lit_up) * 0.55;

    vec3 colour = maze.rgb * (1.0 - darkness);
    vec3 caught = maze.rgb * (lamp * 1.3 + lamp.g * darkness) + maze.a * lamp * lamp * 0.1;
    caught += (maze.rgb * 4.0 + maze.a * 0.3) * mood.y * (1.0 - darkness);
    colour += (1.0 - colour) * (1.0 - 0.6 * colour) * caught;
    vec3 beam = lamp * (0.4 + lamp * 0.6) * board.w * floor_;
    vec3 bed = mix(water.rgb, shallows.rgb, clamp(shallows.a - at.y * water.a, 0.0, 1.0));
    colour += (1.0 - maze.a) * (bed * veil * (1.0 - darkness * (1.0 - lit_up)) + beam);
    float grey = dot(colour, vec3(0.35, 0.5, 0.15));
    colour = mix(colour, (grey + band * 0.1 * floor_) * vec3(0.6, 0.95, 1.3), wave.w) * (1.0 - mood.z);

    vec2 room = min(at - edge.xy, edge.zw - at);
    float cover = mix(veil, 1.0, maze.a * (1.0 - darkness));
    pixel = vec4(colour, cover) * clamp(min(room.x, room.y) * fading.x + fading.y, 0.0, 1.0);
}"""
SHOW_LIT: Final = Shader(
    "image light", _SHOW_VALUES, _SHOW.replace("LIGHT", "texture(light, (at - lit.xy) * lit.zw)")
)
SHOW_UNLIT: Final = Shader("image", _SHOW_VALUES, _SHOW.replace("LIGHT", "vec4(0, 0, 0, 0.502)"))
