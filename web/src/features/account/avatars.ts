import type { Requests } from "@/wire/contracts";

export type AvatarId = NonNullable<Requests["user.set_avatar"]["request"]["avatar"]>;

const PICTURES = import.meta.glob<string>("./avatars/*.svg", {
  eager: true,
  query: "?no-inline",
  import: "default",
});

export const AVATARS: Record<AvatarId, string> = {
  ibis: "Scarlet ibis",
  hummingbird: "Hummingbird",
  turtle: "Turtle",
  crab: "Blue crab",
  fish: "Reef fish",
  butterfly: "Butterfly",
  hibiscus: "Hibiscus",
  mango: "Mango",
  palm: "Palm",
  steelpan: "Steelpan",
  mask: "Carnival mask",
  pirogue: "Pirogue",
};

export function pictureOf(avatar: string | null | undefined): string | undefined {
  return PICTURES[`./avatars/${avatar}.svg`];
}
