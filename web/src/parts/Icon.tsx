const paths = {
  home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  rules: "M12 6v14M12 6C9 4 6 4 3 5v13c3-1 6-1 9 2 3-3 6-3 9-2V5c-3-1-6-1-9 1",
  advice: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0112 0C18 12 15 13 15 15z",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 12h.1M12 12h.1M19 12h.1",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  tablet: "M6 3h12v18H6zM11 18h2",
  lab: "M9 3h6M10 3v6L4 21h16L14 9V3M7 15h10",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  camera: "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7z",
  brush: "M20 4l-9 9M11 13c-3-1-4 1-4 3s-1 3-3 4c5 1 9-2 7-7z",
  tick: "M5 13l5 5 9-11",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  erase: "M9 20l-5-5L14 5l7 7-8 8zM9 10l7 7M13 20h8",
  trace: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.1",
  resize: "M4 12v8h8v-8zM4 8V4h16v16h-4M12 12l5-5M13 7h4v4",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 016 6l-2 2M13 17l-2 2a4.2 4.2 0 01-6-6l2-2",
  download: "M12 4v12M7 11l5 5 5-5M4 16v4h16v-4",
  upload: "M12 16V4M7 9l5-5 5 5M4 16v4h16v-4",
};

export function Icon({ name }: { name: keyof typeof paths }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

export function IconButton(props: { name: keyof typeof paths; label: string; disabled?: boolean; onClick(): void }) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={props.label}
      disabled={props.disabled}
      onClick={props.onClick}
    >
      <Icon name={props.name} />
    </button>
  );
}
