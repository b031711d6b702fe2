/** Each file under generated/ adds its topic here, so a new one needs no list to be edited. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Topics {}

type Intersection<U> = (U extends unknown ? (all: U) => void : never) extends (all: infer I) => void
  ? I
  : never;

export type Requests = Intersection<Topics[keyof Topics]["requests"]>;
export type Endpoints = Intersection<Topics[keyof Topics]["endpoints"]>;
export type Frames = Intersection<Topics[keyof Topics]["frames"]>;
