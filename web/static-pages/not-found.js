/** Opens a link whose "#" a messenger has encoded, or else shows the way to the game. */

(async () => {
  const { origin, pathname, search, hash } = location;
  const encoded = /^(.*?\/)(?:index\.html)?%(?:25)*23(.*)/.exec(pathname);
  if (encoded) {
    const fragment = (encoded[2] + search + hash).replace(/%(?:25)*([2-7][\da-f])/gi, (_, code) =>
      String.fromCharCode(parseInt(code, 16)),
    );
    document.documentElement.hidden = true;
    return location.replace(`${origin}${encoded[1]}#${fragment}`);
  }

  const sections = [...document.querySelectorAll("div")];
  const preferred = navigator.languages.flatMap((tag) =>
    sections.filter(({ lang }) => lang === tag.split("-")[0]),
  );
  const shown = preferred[0] ?? sections[0];
  shown.parentElement?.replaceChildren(shown);

  // The site may lie under any path: it is the nearest folder that has its manifest.
  const folders = pathname.split("/");
  while (folders.pop() !== undefined && folders.length) {
    const folder = `${origin}${folders.join("/")}/`;
    const answer = await fetch(`${folder}manifest.webmanifest`).catch(() => undefined);
    if (answer?.ok) return shown.querySelector("a")?.setAttribute("href", folder);
  }
})();
