<path d="M-90 56h280v30H-90z" fill="#7b5c93" />
<path d="M39 12h12v12a19 19 0 11-12 0z" fill="#e9f7f1" />
<path d="M27 37q9-4 18 0t18 0a19 19 0 11-36 0z" fill="#76d13f" />
<rect x="36" y="9" width="18" height="5" rx="2" fill="#e9f7f1" />
<path d="M41 52v-3a7 6.5 0 118 0v3z" fill="#fff8ea" />
<path d="M42.3 44v.1M47.7 44v.1" stroke-width="3" />
<g fill="#a5e06b" stroke-width="1">
  <circle cx="58" cy="6" r="3.5" /><circle cx="66" cy="15" r="2.5" /><circle cx="30" cy="7" r="2.5" />
</g>
<path d="M79 45q-10-5-10 5 1 12 10 10 9 2 10-10-6 1-5-6z" fill="#c92f45" />
<path d="M79 45q0-4 2-6" />
