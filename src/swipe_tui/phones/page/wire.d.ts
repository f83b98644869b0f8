// The shapes in protocol.py. A field that has its default value is left out.

export interface Button {
  label: string;
  action: string;
  value?: string;
  off?: boolean;
  note?: string;
  chosen?: boolean;
  main?: boolean;
}

export interface Group {
  title: string;
  items?: string[];
  kind?: "tiles" | "cards";
  colour?: number;
  figure?: string;
  note?: string;
}

export interface Screen {
  headline: string;
  detail?: string;
  tone?: "mine" | "lost" | "good";
  prompt?: string;
  awaited?: string;
  last_try?: string;
  name?: string;
  colour?: number;
  score?: string;
  clock?: string;
  table?: Group[];
  pool?: string;
  count?: number;
  buzz?: "on" | "off";
  keys?: "on" | "off";
  word?: string;
  submit?: string;
  choices?: Button[];
  buttons?: Button[];
  corner?: Button[];
  ask_name?: boolean;
  ask_word?: boolean;
  watching?: boolean;
  address?: string;
  code?: string[];
  theme?: string;
  layout?: string;
  letters?: string;
  racing?: boolean;
  token?: string;
  heard?: number;
  refusal?: string;
  ousted?: boolean;
}
