<path d="M-90 56q140-10 280 0v30H-90z" fill="#8dbb55" />
<path d="M47 38h32v21H47z" fill="#f1dfb8" />
<path d="M46 27h29l8 12H46z" fill="#c9593a" />
<path d="M28 59V22h21v37z" fill="#fff8ea" />
<path d="M25 23L38.5 9 52 23z" fill="#c9593a" />
<path d="M38.5 9V2M35.5 4.5h6" />
<path d="M33 59v-9a5.5 5.5 0 0111 0v9z" fill="#8a5329" />
<path d="M33 37q2-2 2-6a3.5 3.5 0 017 0q0 4 2 6zM38.5 37v2" fill="#ffb938" />
<path d="M55 53v-6a3 3 0 016 0v6zM67 53v-6a3 3 0 016 0v6z" fill="#4fd6c4" />
<path d="M22 28q-3 4 0 8M17 25q-5 7 0 14M66 14q3-4 5 0 2-4 5 0M80 9q2-3 4 0 2-3 4 0" />
