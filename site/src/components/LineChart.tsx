import "./LineChart.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { whole } from "../lib/format";

export type Point = readonly [x: number, y: number];

export interface Series {
  name: string;
  points: readonly Point[];
  dashed?: boolean;
  /** Drawn faintly, under the others. */
  thin?: boolean;
  /** Which of the ten series colours, if not the series' own place in the list. */
  colour?: number;
}

interface LineChartProps {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  series: readonly Series[];
  xTicks?: readonly number[];
  formatX?: (x: number) => string;
  formatY?: (y: number) => string;
  yRange?: readonly [number, number];
  xLabel?: string;
  height?: number;
  /** A point to draw a ring round. */
  mark?: Point;
  /** Hears of a tap or a click at `x`, give or take the `reach` that a finger covers. */
  onPick?: (x: number, reach: number) => void;
}

const MOST_DOTS = 25;
const CHARACTER_WIDTH = 7;
const FINGER_PX = 8;

export function LineChart(props: LineChartProps) {
  const { label, series, formatX = whole, formatY = whole, xLabel, height = 220, mark, onPick } = props;
  const [frame, width] = useWidth();
  const points = series.flatMap((line) => line.points);
  const [x0, x1] = extent([...points.map(([x]) => x), ...(props.xTicks ?? [])]);
  const [low, high] = props.yRange ?? extent([0, ...points.map(([, y]) => y)]);
  const yStep = roundStep((high - low) / 4);
  const [y0, y1] = props.yRange ?? [Math.floor(low / yStep) * yStep, Math.ceil(high / yStep) * yStep];
  const yTicks = multiples(yStep, y0, y1);
  const xTicks = props.xTicks ?? multiples(Math.max(1, Math.ceil(roundStep((x1 - x0) / (width / 90)))), x0, x1);

  const left = 10 + CHARACTER_WIDTH * Math.max(...yTicks.map((y) => formatY(y).length));
  const right = width - 6 - (CHARACTER_WIDTH * formatX(x1).length) / 2;
  const bottom = height - (xLabel ? 42 : 26);
  const toX = (x: number) => Math.round(10 * (left + ((right - left) * (x - x0)) / (x1 - x0))) / 10;
  const toY = (y: number) => Math.round(10 * (bottom - ((bottom - 10) * (y - y0)) / (y1 - y0))) / 10;
  const colour = (line: Series, index: number) => ({ color: `var(--series-${(line.colour ?? index) % 10})` });
  const layers = [...series.entries()].sort(([, one], [, other]) => Number(!one.thin) - Number(!other.thin));

  function pick({ currentTarget, clientX }: MouseEvent) {
    const perPixel = (x1 - x0) / (right - left);
    const at = clientX - (currentTarget as Element).getBoundingClientRect().left;
    onPick?.(x0 + (at - left) * perPixel, FINGER_PX * perPixel);
  }

  return (
    <figure class="chart" ref={frame}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: a pick is a short cut to something that a list also offers. */}
      <svg
        viewBox={`0 0 ${width} ${height}`}
        height={height}
        role="img"
        aria-label={label}
        class={onPick && "pickable"}
        onClick={onPick && pick}
      >
        {yTicks.map((y) => (
          <g key={y}>
            <line class={y === 0 ? "axis" : "rule"} x1={left} x2={right} y1={toY(y)} y2={toY(y)} />
            <text x={left - 8} y={toY(y) + 4} text-anchor="end">
              {formatY(y)}
            </text>
          </g>
        ))}
        {xTicks.map((x) => (
          <text key={x} x={toX(x)} y={bottom + 20} text-anchor="middle">
            {formatX(x)}
          </text>
        ))}
        {xLabel && (
          <text x={(left + right) / 2} y={height - 4} text-anchor="middle">
            {xLabel}
          </text>
        )}
        {layers.map(([index, line]) => (
          <g key={line.name} style={colour(line, index)}>
            <polyline class={strokeOf(line)} points={line.points.map(([x, y]) => `${toX(x)},${toY(y)}`).join(" ")} />
            {line.points.length <= MOST_DOTS &&
              !strokeOf(line) &&
              line.points.map(([x, y]) => <circle key={x} cx={toX(x)} cy={toY(y)} r="3" />)}
          </g>
        ))}
        {mark && <circle class="mark" cx={toX(mark[0])} cy={toY(mark[1])} r="6" />}
      </svg>
      <figcaption class="row apart muted fine">
        {series.map((line, index) => (
          <span key={line.name}>
            <i class={strokeOf(line)} style={colour(line, index)} />
            {line.name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

function strokeOf({ dashed, thin }: Series): string | undefined {
  return dashed ? "dashed" : thin ? "thin" : undefined;
}

/** The chart is drawn at its real width, so that its text is the same size on every screen. */
function useWidth() {
  const frame = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(320);
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => setWidth((last) => element.clientWidth || last);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [frame, width] as const;
}

/** The least and the greatest value, never equal. */
function extent(values: readonly number[]): [number, number] {
  const low = values.reduce((least, value) => Math.min(least, value), values[0] ?? 0);
  const high = values.reduce((most, value) => Math.max(most, value), low);
  return [low, high > low ? high : low + 1];
}

/** The first of 1, 2, 2.5 or 5 times a power of ten that is at least `least`. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 2.5, 5].find((factor) => factor * power >= least) ?? 10);
}

function multiples(step: number, from: number, to: number): number[] {
  const first = Math.ceil(from / step - 1e-9);
  const length = Math.floor(to / step + 1e-9) - first + 1;
  return Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}
