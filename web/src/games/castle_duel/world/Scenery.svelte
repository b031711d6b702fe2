<!-- @component The sky, its clouds, the sea and the ground. -->
<script lang="ts">
  const CLOUDS = [
    { top: 12, size: 1, seconds: 95, start: 0.16 },
    { top: 27, size: 0.7, seconds: 140, start: 0.76 },
    { top: 5, size: 0.6, seconds: 160, start: 0.58 },
    { top: 40, size: 0.5, seconds: 190, start: 0.34 },
    { top: 18, size: 1.15, seconds: 80, start: 0.9 },
  ];
</script>

<div class="scenery" aria-hidden="true">
  <div class="sun"></div>
  {#each CLOUDS as { top, size, seconds, start } (top)}
    <div class="cloud" style:top="{top}%" style:--size={size} style:--seconds="{seconds}s" style:--start={start}>
      <svg viewBox="0 0 120 46">
        <path d="M14 44a12 12 0 01-1-24q4-1 9 1a19 19 0 0135-10 16 16 0 0127 10q10-4 16 4a9.5 9.5 0 010 19z" fill="#fff" />
        <path d="M4 38q30 4 50-2 24 6 53 2-3 6-9 6H14q-7 0-10-6z" fill="#ffe0cf" />
      </svg>
    </div>
  {/each}
  <svg class="land" viewBox="0 0 400 100" preserveAspectRatio="none">
    <path d="M-20 31Q20-8 55 14q20-16 45 2 25 0 50 15zM262 31q25-18 48-14 30-28 60-7 20-8 50 21z" fill="#5b8fa0" />
    <path d="M0 30h400v70H0z" fill="#2aa7ad" />
    <path d="M176 34h48M184 39h34M170 44h22M204 44h24M192 50h18" stroke="#ffe6a3" stroke-width="1.2" />
    <path d="M0 40q110-6 170 17 30 6 60 0 60-23 170-17v60H0z" fill="#f4dca2" />
    <path d="M0 44q105-6 165 19 35 7 70 0 60-25 165-19v56H0z" fill="#79b651" />
    <path d="M0 74q100-12 200 2 100-14 200-2v26H0z" fill="#529a47" />
    <path d="M0 96q100-7 200-3 100-4 200 3v5H0z" fill="var(--ground)" />
  </svg>
  {#each ["west", "east"] as side (side)}
    <svg class={["palm", side]} viewBox="0 0 80 130">
      <path d="M14 130Q12 70 38 32l4 2Q22 74 24 130z" fill="#8a5a34" />
      {#each [-150, -105, -55, -10, 35, 165] as angle (angle)}
        <path d="M40 32q20-16 40 6-22-7-40-6z" fill={angle % 2 ? "#2f8a48" : "#237040"} transform="rotate({angle} 40 32)" />
      {/each}
    </svg>
  {/each}
</div>

<style>
  .scenery {
    position: absolute;
    inset: 0 0 -1px;
    overflow: hidden;
    background: linear-gradient(#2f8fc4, #86cfe0 38%, #ffe2ae 66%, #ffb27a 82%);
    container-type: size;
    --land: min(36cqh, 34cqw);
  }
  .sun {
    position: absolute;
    bottom: calc(var(--land) * 0.7);
    left: 50%;
    width: 26cqmin;
    height: 26cqmin;
    border-radius: 50%;
    background: #fff1b8;
    box-shadow: 0 0 14cqmin 5cqmin #ffdf94;
    translate: -50% 45%;
  }
  .cloud {
    position: absolute;
    right: 100%;
    width: calc(var(--size) * 34cqmin);
    opacity: calc(0.5 + var(--size) * 0.4);
    /* Where it rests when nothing moves. */
    translate: calc(var(--start) * (100cqw + 100%));
    animation: drift var(--seconds) linear calc(var(--start) * var(--seconds) * -1) infinite;
  }
  .land {
    position: absolute;
    bottom: 0;
    width: 100%;
    height: var(--land);
  }
  .palm {
    position: absolute;
    bottom: calc(var(--land) * 0.32);
    height: var(--land);
    overflow: visible;
  }
  .west {
    left: 0.5cqw;
  }
  .east {
    right: 0.5cqw;
    scale: -1 1;
  }
  @keyframes drift {
    from {
      translate: 0;
    }
    to {
      translate: calc(100cqw + 100%);
    }
  }
</style>
