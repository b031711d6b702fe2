import rough from "roughjs";
import type { Drawing, Shape } from "./shapes";

export interface Inked extends Shape {
  outline: string;
  hatching: string;
}

const generator = rough.generator();
const finished = new WeakMap<Drawing, Inked[]>();

/** The seed is the shape's place in its drawing, so a drawing is the same every time and on every screen. */
function inkShape(shape: Shape, seed: number, pen: number): Inked {
  if (!shape.stroke) return { ...shape, outline: "", hatching: "" };
  const { sets } = generator.path(shape.d, {
    seed,
    roughness: 1,
    maxRandomnessOffset: pen * 1.35,
    fill: shape.hatched ? shape.fill : undefined,
    hachureGap: pen * 3,
    hachureAngle: -50,
    disableMultiStrokeFill: true,
  });
  const traced = (type: string) =>
    sets.flatMap((set) => (set.type === type ? generator.opsToPath(set, 1) : [])).join("");
  return { ...shape, outline: traced("path"), hatching: traced("fillSketch") };
}

export function ink(drawing: Drawing): Inked[] {
  const inked = finished.get(drawing) ?? drawing.shapes.map((shape, n) => inkShape(shape, n + 1, drawing.pen));
  finished.set(drawing, inked);
  return inked;
}

/** One unsteady stroke, in pixels. */
export function scrawl(d: string, seed: number): string {
  const { sets } = generator.path(d, { seed, roughness: 1.3, disableMultiStroke: true, preserveVertices: true });
  return sets.map((set) => generator.opsToPath(set, 1)).join("");
}
