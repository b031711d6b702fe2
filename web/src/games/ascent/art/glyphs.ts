import type { CardFace, MapNode, StatusFace } from "../generated";
import * as m from "./motifs";
import { at, BARK, type Drawing, GOLD, line, lookUp, picture, PINK, RED, type Shape, solid } from "./shapes";
import { STEEL, WOOD } from "./shapes";

/** Small, so drawn with a broader pen and no hatching. */
const glyph = (...shapes: Shape[]): Drawing => ({
  ...picture(...shapes.map((shape) => ({ ...shape, hatched: false }))),
  pen: 1.9,
});

export const TAGS: Record<CardFace["tags"][number], Drawing> = {
  attack: glyph(...m.sword),
  block: glyph(...m.shield),
  heal: glyph(...m.heart),
  energy: glyph(...m.bolt),
  draw: glyph(...m.cards),
  rally: glyph(...m.drum),
  buff: glyph(...m.rising),
  debuff: glyph(...m.falling),
};

export const SKULL = glyph(...m.skull);
export const BURST = glyph(...m.burst);
export const DISCARDS = glyph(...m.cards, line("M23 17L35 31M36 18L22 30", RED, 1.6));

const STATUSES: Record<string, Drawing> = {
  strength: glyph(...m.arm),
  vulnerable: glyph(solid("M24 43C-4 24 6 0 24 14C42 0 52 24 24 43Z", PINK), ...m.crack),
  weak: glyph(
    solid("M18 32V17Q24 0 42 13L45 25L35 20Q28 12 27 20V32Z", STEEL),
    solid("M10 31H35V36H26V46H19V36H10Z", WOOD),
  ),
  poison: glyph(...m.drop),
  linked: glyph(...m.links),
  thorns: glyph(...m.thorns),
  rhythm: glyph(...m.notes),
  fury: glyph(...m.flame),
};

export const statusGlyph = (id: string, face: StatusFace | undefined): Drawing =>
  lookUp(STATUSES, id) ?? TAGS[face?.kind ?? "buff"];

export const NODES: Record<MapNode["kind"], Drawing> = {
  combat: glyph(...m.sword, ...m.mirrored(m.sword)),
  elite: glyph(solid("M13 20Q0 16 3 1Q8 11 18 11ZM35 20Q48 16 45 1Q40 11 30 11Z", RED), ...at(m.skull, 4, 7, 0.84)),
  rest: glyph(...m.fire),
  boss: glyph(
    line("M15 22Q5 16 5 2M7 13L0 11M8 14L14 4M33 22Q43 16 43 2M41 13L48 11M40 14L34 4", BARK, 1.5),
    ...at(m.skull, 6, 13, 0.75),
    solid("M13 21L13 10L19 15L24 7L29 15L35 10L35 21Z", GOLD),
  ),
};
