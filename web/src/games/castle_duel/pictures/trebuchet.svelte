<path d="M-90 56q140-8 280 0v30H-90z" fill="#8dbb55" />
<path d="M30 58l18-36h5l18 36h-6L50.5 28 36 58z" fill="#a8692f" />
<path d="M39 44h23v4H39zM24 57h53v4H24z" fill="#b9783a" />
<path d="M24 4l46 25-2 5L23 7z" fill="#d39a55" />
<circle cx="50" cy="21" r="3" fill="#cdd6dd" />
<path d="M68 31l-5 7M68 31l8 7M24 6q-9 4-11 14" />
<path d="M61 37h17l2 15H60z" fill="#6d747c" />
<path d="M61 42h18M60 47h19" stroke="#444a52" />
<circle cx="13" cy="25" r="6.5" fill="#9aa0a6" />
<path d="M11 36q1 7 6 11M5 34q0 6 3 10" stroke="#fff" stroke-width="2" />
