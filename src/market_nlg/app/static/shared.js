// What both pages use. Text goes into the page as text nodes only, so nothing in it is ever read as markup.

export const $ = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const row = (...cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
export const spaced = (name) => name.replaceAll("_", " ");

// A link may carry the token after #token=, which a browser sends to no server.
$("token").value = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token") ?? "";

export function onToken(retry) {
  $("access").onsubmit = (event) => {
    event.preventDefault();
    retry();
  };
}

// Calls the API. A fault is thrown as an Error, with the reply's `status`.
export async function call(path, body) {
  // A token is printable ASCII, and fetch would throw on anything else.
  const token = $("token").value.trim().replace(/[^!-~]/g, "?");
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const response = await fetch(`v1/${path}`, { headers, ...options }).catch(() => {
    throw new Error("The server does not answer.");
  });
  if (response.status === 401) {
    $("access").hidden = false;
    throw new Error(token ? "That token is wrong. Enter this server's token." : "Enter this server's token.");
  }
  if (response.ok) {
    $("access").hidden = true;
    return response.headers.get("Content-Type") === "image/png" ? response.blob() : response.json();
  }
  const fault = await response.json().catch(() => ({ error: `The server failed (${response.status}).` }));
  throw Object.assign(new Error(fault.error), { status: response.status });
}

// A chart is drawn for the room that it has, so that its labels keep their size on a phone.
export const chartWidth = (image) => Math.min(Math.max(image.parentElement.clientWidth, 280), 1600);

export function showImage(image, blob) {
  URL.revokeObjectURL(image.src);
  image.hidden = !blob;
  if (blob) image.src = URL.createObjectURL(blob);
}
