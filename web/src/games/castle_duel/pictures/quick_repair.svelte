<path d="M-90 58q140-6 280 0v30H-90z" fill="#8dbb55" />
<path d="M14 60V16h11v7h10v-7h11v7h10v-7h11v44z" fill="#e6d2a8" />
<path d="M14 34h53M14 47h53M27 34v13M54 47v13M57 23v11" stroke="#b39a6b" />
<path d="M33 30l9-2 7 9-3 11-13 2-4-10z" fill="#4b3a2e" />
<path d="M21 45l35-18 3 7-35 18z" fill="#d39a55" />
<path d="M25 27l34 19-4 7-33-20z" fill="#b9783a" />
<path d="M27 32v.1M53 48v.1M54 32v.1M26 47v.1" stroke-width="2.2" />
<g transform="rotate(-28 78 30)">
  <path d="M76 24h5v32h-5z" fill="#a8692f" />
  <path d="M66 16h17l7 7v3H66z" fill="#aab6c0" />
</g>
<path d="M70 9l-1-5M78 7l2-4M86 12l4-2" stroke="#e07b00" stroke-width="2" />
