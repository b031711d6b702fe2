import type { TournamentSummary } from "@/wire/generated/tournaments";

export type Format = TournamentSummary["format"];

export const FORMATS: Record<Format, { title: string; line: string }> = {
  swiss: { title: "Swiss", line: "Everyone plays every round, against others with the same score." },
  round_robin: { title: "Round robin", line: "Everyone meets everyone once. It suits a small field." },
  knockout: { title: "Knockout", line: "Win and go on, or lose and go home." },
  duplicate: { title: "Duplicate", line: "Every table gets the same deals. Beat those who held your cards." },
  club_match: { title: "Club against club", line: "One club challenges another, and every table's games count." },
};
