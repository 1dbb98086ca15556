/** Where the hand and the spotlight go. All boxes are in the window's pixels. */

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const boxOf = (element: Element): Rect => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return { left, top, right, bottom };
};

export const widthOf = (box: Rect) => box.right - box.left;
export const heightOf = (box: Rect) => box.bottom - box.top;
export const middleOf = (box: Rect) => ({
  x: (box.left + box.right) / 2,
  y: (box.top + box.bottom) / 2,
});

export const grown = (box: Rect, by: number): Rect => ({
  left: box.left - by,
  top: box.top - by,
  right: box.right + by,
  bottom: box.bottom + by,
});

export function around(boxes: Rect[]): Rect | undefined {
  if (boxes.length === 0) return undefined;
  return {
    left: Math.min(...boxes.map((box) => box.left)),
    top: Math.min(...boxes.map((box) => box.top)),
    right: Math.max(...boxes.map((box) => box.right)),
    bottom: Math.max(...boxes.map((box) => box.bottom)),
  };
}

export function shared(a: Rect, b: Rect): Rect | undefined {
  const box = {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
  return widthOf(box) > 0 && heightOf(box) > 0 ? box : undefined;
}

export function overlap(a: Rect, b: Rect): number {
  const box = shared(a, b);
  return box ? widthOf(box) * heightOf(box) : 0;
}
