// Keeping the screen on, since a phone may lock after half a minute of watching the tiles.

let holding = false;
/** @type {HTMLVideoElement | null} */
let video = null;

// The wake lock needs HTTPS. Without it, a silent video keeps the screen on while it plays.
// Safari plays none from a server that cannot send parts of a file, so it is fetched whole.
if (!navigator.wakeLock) {
  fetch("awake.mp4")
    .then((response) => response.blob())
    .then(prepareVideo, () => {});
}

/** @param {Blob} film */
function prepareVideo(film) {
  const player = document.createElement("video");
  Object.assign(player, { src: URL.createObjectURL(film), playsInline: true });
  // Safari lets the screen sleep under a video that is set to loop, so this one is rewound.
  player.addEventListener("timeupdate", () => {
    if (player.currentTime > 2) player.currentTime = 0;
  });
  video = player;
}

/** Call it on each tap: a video needs one to start, and either way lapses when the page hides. */
export async function stayAwake() {
  try {
    if (video?.paused) await video.play();
    if (navigator.wakeLock && !holding) {
      const lock = await navigator.wakeLock.request("screen");
      holding = true;
      lock.addEventListener("release", () => {
        holding = false;
      });
    }
  } catch {
    // A phone that is saving its battery refuses, and the game goes on without.
  }
}
