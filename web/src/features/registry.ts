import type { Feature } from "./contract";

const modules = import.meta.glob<Feature>("./*/index.ts", { eager: true, import: "default" });

export const FEATURES = Object.values(modules).sort((a, b) => a.order - b.order);
