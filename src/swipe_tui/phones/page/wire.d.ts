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

export interface Screen {
  headline: string;
  detail?: string;
  tone?: "mine" | "lost" | "good";
  last_try?: string;
  name?: string;
  colour?: number;
  score?: string;
  pool?: string;
  racks?: string;
  count?: number;
  buzz?: "on" | "off";
  keys?: "on" | "off";
  word?: string;
  submit?: string;
  choices?: Button[];
  buttons?: Button[];
  ask_name?: boolean;
  racing?: boolean;
  token?: string;
  heard?: number;
  refusal?: string;
  ousted?: boolean;
}
