import type { Route } from "@/features/contract";
import { FEATURES } from "@/features/registry";
import Home from "@/home/Home.svelte";

export const ROUTES: Route[] = [
  { path: "/", page: async () => ({ default: Home }) },
  { path: "/join/:code", page: () => import("@/rooms/JoinPage.svelte"), title: "Join a room" },
  { path: "/room/:id", page: () => import("@/rooms/RoomPage.svelte"), bare: true },
  ...FEATURES.flatMap((feature) => feature.routes ?? []),
];
