/** A line drawing, as in ui/icons.ts. */
export const CUP =
  "M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4.5 5.5M17 6h4c0 4-2 5-4.5 5.5M12 15v5M8 20h8";
