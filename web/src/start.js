// Starts the client, or shows the part of index.html that says why it cannot. Any browser must be able to read this
// file, so it is written in ES5, which the build checks.
(function () {
  var TRY_ANYWAY = "try anyway";
  var FOLDER = document.getElementById("start").src.replace(/[^/]*$/, "");

  function supports(condition) {
    return Boolean(window.CSS && CSS.supports && CSS.supports(condition));
  }

  // The newest that the client and its styles cannot do without. A browser that has these has the older ones too.
  function hasWhatIsNeeded() {
    return (
      "noModule" in document.createElement("script") &&
      "showModal" in document.createElement("dialog") &&
      "ResizeObserver" in window &&
      "at" in Array.prototype &&
      "hasOwn" in Object &&
      supports("(height: 1dvh)") &&
      supports("selector(:has(a))")
    );
  }

  // The client takes the notice away once it is running, and from then on speaks for itself.
  function explain(cause, detail) {
    var notice = document.getElementById("not-started");
    if (!notice) return;
    notice.className = "notice";
    ["slow", "old", "missing", "fault"].forEach(function (id) {
      document.getElementById(id).style.display = id === cause ? "block" : "none";
    });
    document.getElementById("detail").textContent = detail || "";
  }

  function load() {
    var script = document.createElement("script");
    script.type = "module";
    script.src = FOLDER + "main.js";
    script.onerror = function () {
      explain("missing");
    };
    document.head.appendChild(script);
  }

  // Storage may be refused, and then the player is only asked again.
  function wasToldToTry() {
    try {
      return sessionStorage.getItem(TRY_ANYWAY) !== null;
    } catch (_refusal) {
      return false;
    }
  }

  function tryAnyway() {
    explain("slow");
    load();
    try {
      sessionStorage.setItem(TRY_ANYWAY, "yes");
    } catch (_refusal) {}
  }

  window.addEventListener("error", function (event) {
    explain("fault", event.message);
  });
  if (hasWhatIsNeeded() || wasToldToTry()) {
    load();
  } else {
    explain("old");
    document.getElementById("try-anyway").onclick = tryAnyway;
  }
})();
