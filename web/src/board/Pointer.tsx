/** An arrow that points down at a place that can be tapped, with its tip at `y`. */
export function Pointer({ y }: { y: number }) {
  return <path class="pointer" d={`M0 ${y}l-24-28h13v-22h22v22h13Z`} />;
}
