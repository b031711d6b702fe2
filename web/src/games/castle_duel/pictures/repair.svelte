<path d="M-90 57q140-6 280 0v30H-90z" fill="#8dbb55" />
<path d="M30 61V14h8v6h7v7h10v8h11v26z" fill="#e6d2a8" />
<path d="M30 27h15M30 35h25M30 44h36M30 53h36M41 35v9M54 44v9M43 53v8" stroke="#b39a6b" />
<path d="M14 61V22M24 61V22M14 29h10M14 37h10M14 45h10M14 53h10" stroke="#8a5329" stroke-width="2.2" />
<path d="M82 61V6M87 6H54M82 20L69 6" stroke="#8a5329" stroke-width="3.2" />
<path d="M60 7v8l-5 4m5-4l5 4" />
<path d="M53 19h14v9H53z" fill="#fff3d6" transform="rotate(8 60 15)" />
<path d="M68 53h11v8H68zM86 53h11v8H86z" fill="#e6d2a8" />
