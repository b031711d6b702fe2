const PICTURES = import.meta.glob<string>("./art/*.svg", { eager: true, import: "default" });

export function pictureOf(art: string): string | undefined {
  return PICTURES[`./art/${art}.svg`];
}
