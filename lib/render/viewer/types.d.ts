// What viewer.cpp and reel.cpp write. Lengths are whole steps, and times count samples.

type Point = [x: number, y: number];

/** Only the changes: the samples since the one before, and the new value, in turn. */
type Packed = unknown[];

type Happening = [
  sample: number, kind: string, unit: number, target: number, name: string, amount: number,
  color: string, x: number, y: number,
];

interface PackedUnit {
  role: string;
  letter: string;
  team: string;
  group: string;
  series: Record<string, Packed>;
}

interface PackedBattle {
  label: string;
  note: string;
  map: number;
  from: number;
  step: number;
  last: number;
  end: number;
  ending: string;
  player: number;
  groups: { color: string; home: Point; camp: number; wakes: number; leash: number; route: Point[] }[];
  zones: { name: string; center: Point; radius: number; outline: [Point, Point][] }[];
  units: PackedUnit[];
  series: Record<string, Packed>;
  events: Happening[];
}

interface PackedMap {
  side: number;
  layers: { corner: Point; size: Point; jpeg: string }[];
  edges: [Point, Point][];
}

interface Show {
  title: string;
  steps: number;
  start: number;
  speed: number;
  follows: boolean;
  overlays: Record<string, boolean>;
  states: Record<string, string>;
  forces: Record<string, string>;
  teams: Record<string, string>;
  maps: PackedMap[];
  battles: PackedBattle[];
}

declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: string);
}
