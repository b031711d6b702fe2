<path d="M-90 55q140-8 280 0v30H-90z" fill="#8dbb55" />
<path d="M25 48v11M53 48v11M39 48v11" stroke-width="3.5" />
<path d="M20 26h38v23H20z" fill="#c98d4b" />
<path d="M26 30v19M52 30v19" stroke="#8a5329" />
<path d="M33 49V38a6 6 0 0112 0v11z" fill="#4b3a2e" />
<path d="M12 29L39 4l27 25q-27 5-54 0z" fill="#f3c653" />
<path d="M36 12l-9 14M39 14v13M43 13l8 13" stroke="#c6921f" />
<path d="M67 40q-9 21 0 21h17q9 0 0-21z" fill="#f1dfb8" />
<path d="M66 37q9-14 19 0z" fill="#ffb938" />
<rect x="64" y="36" width="23" height="5" rx="2.5" fill="#dcc28c" />
<path d="M75.5 57V46m0 7l-4-3m4 3l4-3m-4-1l-3-3m3 3l3-3" stroke="#a8692f" />
