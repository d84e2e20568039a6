import FingertipTestSupport
import Testing
import UIKit

@MainActor
struct MenuBuildingTests {
    private final class Renamer: UINavigationItemRenameDelegate {
        var titles: [String] = []
        func navigationItem(_ item: UINavigationItem, didEndRenamingWith title: String) { titles.append(title) }
    }
    @Test func aTitleOpensItsMenuAndIsRenamed() {
        let page = Page()
        let renamer = Renamer()
        page.title = "Draft"
        page.navigationItem.renameDelegate = renamer
        page.navigationItem.documentProperties = UIDocumentProperties(url: URL(filePath: "/notes.txt"))
        page.navigationItem.titleMenuProvider = { UIMenu(children: $0 + [UIAction(title: "Export") { _ in }]) }
        let screen = TestScreen(root: UINavigationController(rootViewController: page))
        screen.tap("Draft")
        #expect(screen.labels.contains("Export"))
        #expect(screen.labels.contains("notes.txt"))
        screen.tap("Rename")
        screen.type("Final\n")
        screen.settle()
        #expect(renamer.titles == ["Final"])
        #expect(screen.labels.contains("Final"))
    }

    @Test func deferredElementsComeWhenTheyAreReady() {
        let page = Page()
        var deliver: (([UIMenuElement]) -> Void)?
        var chosen = 0
        page.navigationItem.additionalOverflowItems = UIDeferredMenuElement { deliver = $0 }
        let screen = TestScreen(root: UINavigationController(rootViewController: page))
        screen.tap("More")
        #expect(screen.labels.contains("Loading…"))
        deliver?([UIAction(title: "Late") { _ in chosen += 1 }])
        screen.settle()
        screen.tap("Late")
        #expect(chosen == 1)
    }

    @Test func aResponderChangesTheEditMenu() {
        final class Field: UITextField {
            var lookUps = 0
            override func buildMenu(with builder: any UIMenuBuilder) {
                guard builder.system == .context else { return }
                func menu(_ title: String) -> UIMenu {
                    UIMenu(children: [UIAction(title: title) { [self] _ in lookUps += 1 }])
                }
                builder.replaceChildren(ofMenu: .standardEdit) { $0.filter { $0.title == "Copy" } }
                builder.insertSibling(menu("A"), beforeMenu: .standardEdit)
                builder.insertSibling(menu("D"), afterMenu: .lookup)
                builder.insertChild(menu("B"), atStartOfMenu: .lookup)
                builder.insertChild(menu("C"), atEndOfMenu: .lookup)
                builder.replace(menu: .share, with: menu("E"))
                builder.insertChild(menu("gone"), atEndOfMenu: .learn)
                builder.remove(menu: .learn)
                #expect(builder.menu(for: .learn) == nil)
                #expect(builder.menu(for: .lookup)?.children.count == 2)
            }
        }
        let field = Field(frame: rect(300, 200, 300, 40))
        field.text = "word"
        field.inputView = UIView()
        let screen = TestScreen(root: Page(showing: field))
        screen.tap(at: point(310, 220), count: 2)
        screen.wait(1)
        #expect(
            screen.labels.filter { $0.count == 1 || $0 == "Copy" || $0 == "gone" }.prefix(6) == [
                "A", "Copy", "B", "C", "D", "E",
            ])
        screen.tap("B")
        #expect(field.lookUps == 1)
    }
}
