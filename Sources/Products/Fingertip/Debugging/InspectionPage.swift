import FingertipRecordings

/// One web page, which needs nothing else, with the picture of a screen and the tree of its views.
@MainActor struct InspectionPage {
    let title: String
    let picture: [UInt8]
    let views: [InspectedView]

    var html: String {
        """
        <!doctype html>
        <html lang="en"><meta charset="utf-8"><meta name="generator" content="Fingertip inspection 1">
        <title>The views of \(title.escapedForHTML)</title>
        <style>\(Self.style)</style>
        <main>
        <div id="screen"><img alt="The screen" src="data:image/png;base64,\(Data(picture).base64EncodedString())">
        \(views.indices.map(area).joined())<div id="outline" hidden></div></div>
        <div id="facts" aria-live="polite">Point at the picture or at the tree. A click keeps the choice.</div>
        </main>
        <nav aria-label="Views">
        \(views.indices.map(row).joined(separator: "\n"))
        </nav>
        <script>\(Self.script)</script>
        </html>

        """
    }

    private func area(_ index: Int) -> String {
        let place = views[index].seenPlace
        return place.isEmpty ? "" : "<div data-view=\"\(index)\" style=\"\(place.css)\"></div>"
    }

    private func row(_ index: Int) -> String {
        let view = views[index]
        let notes =
            (view.controller.map { ["<b>\($0.escapedForHTML)</b>"] } ?? [])
            + (view.text.map { ["<q>\($0.escapedForHTML)</q>"] } ?? [])
            + view.flaws.map { "<mark>\($0)</mark>" }
        let warnings = view.flaws.isEmpty ? [] : [(heading: "Marked because", lines: view.flaws.map(\.rawValue))]
        let facts = (warnings + view.facts).map { heading, lines in
            "<dt>\(heading)</dt>" + lines.map { "<dd>\($0.escapedForHTML)</dd>" }.joined()
        }
        return """
            <button id="view-\(index)" data-view="\(index)" data-place="\(view.place.css)" \
            class="\(view.seenPlace.isEmpty ? "unseen" : "")" style="--depth:\(view.depth)">\
            \(([view.className.escapedForHTML] + notes).joined(separator: " "))\
            <template><dl>\(facts.joined())</dl></template></button>
            """
    }

    private static let style = """
        :root { color-scheme: light dark; font: 14px/1.5 system-ui, sans-serif }
        body { display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); margin: 0; height: 100vh }
        main, nav { overflow: auto; padding: 16px }
        nav { border-left: 1px solid #8884 }
        #screen { position: relative; width: fit-content; overflow: hidden; box-shadow: 0 0 0 1px #8886 }
        #screen img { display: block; max-width: 100%; max-height: 62vh }
        #screen div { position: absolute }
        #outline { pointer-events: none; background: #007aff33; outline: 2px solid #007aff; outline-offset: -1px }
        #facts { margin-top: 16px }
        dt { font-weight: 600; margin-top: 8px }
        dd { margin: 0; font-family: ui-monospace, monospace; overflow-wrap: anywhere }
        button { all: unset; display: block; white-space: nowrap; padding: 1px 6px 1px calc(6px + var(--depth) * 14px) }
        .unseen, q { color: #888 }
        .chosen { background: #007aff33; border-radius: 5px }
        mark { background: #ffcc00; color: #000; border-radius: 4px; padding: 0 5px }
        """

    private static let script = """
        const outline = document.getElementById("outline");
        let kept = null;
        function show(target) {
          const row = document.getElementById("view-" + target.closest("[data-view]")?.dataset.view);
          if (!row) return null;
          document.querySelector(".chosen")?.classList.remove("chosen");
          row.classList.add("chosen");
          row.scrollIntoView({ block: "nearest" });
          outline.style.cssText = row.dataset.place;
          outline.hidden = false;
          document.getElementById("facts").replaceChildren(row.querySelector("template").content.cloneNode(true));
          return row;
        }
        addEventListener("pointerover", event => kept || show(event.target));
        addEventListener("focusin", event => show(event.target));
        addEventListener("click", event => {
          const row = show(event.target);
          if (row) kept = row === kept ? null : row;
        });
        """
}

extension CGRect {
    fileprivate var css: String {
        "left:\(minX * 100)%;top:\(minY * 100)%;width:\(width * 100)%;height:\(height * 100)%"
    }
}
