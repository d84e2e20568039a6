import FingertipTestSupport
import Testing
import UIKit

@MainActor private final class Ends: UIDragInteractionDelegate, UIDropInteractionDelegate {
    var heard: [String] = []
    var operation = UIDropOperation.copy

    func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession) -> [UIDragItem]
    { [UIDragItem(itemProvider: NSItemProvider(object: "Tea" as NSString))] }

    func dragInteraction(
        _ interaction: UIDragInteraction, session: any UIDragSession, didEndWith operation: UIDropOperation
    ) { heard.append("ended \(operation)") }

    func dropInteraction(_ interaction: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
        session.canLoadObjects(ofClass: NSString.self)
    }

    func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnter session: any UIDropSession) {
        heard.append("enter")
    }

    func dropInteraction(_ interaction: UIDropInteraction, sessionDidExit session: any UIDropSession) {
        heard.append("exit")
    }

    func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
        -> UIDropProposal
    { UIDropProposal(operation: operation) }

    func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
        session.loadObjects(ofClass: NSString.self) { self.heard += $0.map { "\($0)" } }
    }
}
@MainActor
private final class ListEnds: UITableViewDragDelegate, UICollectionViewDragDelegate, UICollectionViewDropDelegate {
    var drops: [[IndexPath?]] = []
    var intent = UICollectionViewDropProposal.Intent.insertAtDestinationIndexPath

    func tableView(_ tableView: UITableView, itemsForBeginning session: any UIDragSession, at path: IndexPath)
        -> [UIDragItem]
    { [UIDragItem(itemProvider: NSItemProvider())] }

    func collectionView(
        _ collectionView: UICollectionView, itemsForBeginning session: any UIDragSession, at path: IndexPath
    ) -> [UIDragItem] { [UIDragItem(itemProvider: NSItemProvider())] }

    func collectionView(
        _ collectionView: UICollectionView, dropSessionDidUpdate session: any UIDropSession,
        withDestinationIndexPath path: IndexPath?
    ) -> UICollectionViewDropProposal { .init(operation: .move, intent: intent) }

    func collectionView(
        _ collectionView: UICollectionView, performDropWith coordinator: any UICollectionViewDropCoordinator
    ) {
        drops.append([coordinator.items[0].sourceIndexPath, coordinator.destinationIndexPath])
        coordinator.destinationIndexPath.map { coordinator.drop(coordinator.items[0].dragItem, toItemAt: $0) }
    }
}
@MainActor @Suite struct DragAndDropTests {
    private let ends = Ends()
    private let source = UIView(rect(0, 0, 100, 100), color: .red)

    private func makeScreen() -> TestScreen {
        let target = UIView(rect(200, 0, 200, 300), color: .white)
        source.addInteraction(UIDragInteraction(delegate: ends))
        target.addInteraction(UIDropInteraction(delegate: ends))
        return TestScreen(source, target)
    }

    @Test func aPictureFollowsTheFingerAndTheTargetGetsTheText() {
        let screen = makeScreen()
        let finger = screen.touch(at: point(50, 50))
        screen.wait(0.5)
        finger.move(to: point(300, 200), over: 0.3)
        #expect(screen.color(at: point(300, 200)).cgColor.green < 0.2)
        finger.lift()
        screen.settle()
        #expect(ends.heard == ["enter", "Tea", "ended copy"])
        #expect(screen.box(of: .red) == source.frame)
    }

    @Test func aForbiddenDropGoesBack() {
        ends.operation = .forbidden
        makeScreen().slide(from: point(50, 50), to: point(300, 200), after: 0.5)
        #expect(ends.heard == ["enter", "exit", "ended cancel"])
    }

    @Test func aCancelledTouchDropsNothing() {
        let screen = makeScreen()
        let finger = screen.touch(at: point(50, 50))
        screen.wait(0.5)
        finger.move(to: point(300, 200), over: 0.3)
        finger.cancel()
        screen.settle()
        #expect(ends.heard == ["enter", "exit", "ended cancel"])
    }

    @Test func aRowIsCarriedPastTheEdgeAndMovedByItsDataSource() {
        let rows = Rows(20)
        let delegate = ListEnds()
        let screen = TestScreen(root: rows, size: phone)
        rows.tableView.dragDelegate = delegate
        let finger = screen.touch(at: point(200, 25))
        screen.wait(0.5)
        finger.move(to: point(200, 290), over: 0.3)
        screen.wait(3)
        #expect(rows.tableView.hasActiveDrag)
        #expect(rows.tableView.hasActiveDrop)
        finger.lift()
        screen.settle()
        #expect(rows.shown.suffix(2) == ["0.19", "0.0"])
        #expect(!rows.tableView.hasActiveDrag)
    }

    @Test func aCollectionTellsItsDropDelegateFromWhereToWhere() {
        let tiles = Tiles(8, layout: flow(100, 100))
        let delegate = ListEnds()
        tiles.installsStandardGestureForInteractiveMovement = false
        let screen = TestScreen(root: tiles, size: phone)
        tiles.collectionView.dragDelegate = delegate
        tiles.collectionView.dropDelegate = delegate
        screen.slide(from: point(50, 50), to: point(250, 150), after: 0.5)
        delegate.intent = .insertIntoDestinationIndexPath
        let finger = screen.touch(at: point(150, 50))
        screen.wait(0.5)
        finger.move(to: point(150, 150), over: 0.2)
        #expect(tiles.collectionView.cellForItem(at: path(5))?.configurationState.cellDropState == .targeted)
        finger.lift()
        #expect(delegate.drops == [[path(0), path(6)], [path(1), path(5)]])
    }

    @Test func aProviderGivesDataAndSaysWhatItLacks() {
        let screen = TestScreen()
        let provider = NSItemProvider(item: Data("Jam".utf8) as NSData, typeIdentifier: "public.plain-text")
        provider.registerDataRepresentation(forTypeIdentifier: "own", visibility: .ownProcess) { done in
            done(Data([7]), nil)
            return nil
        }
        var heard: [String] = []
        provider.loadObject(ofClass: NSString.self) { text, _ in heard.append("\(text as? NSString ?? "")") }
        provider.loadObject(ofClass: UIImage.self) { _, error in heard.append("failed \(error != nil)") }
        provider.loadDataRepresentation(forTypeIdentifier: "own") { data, _ in heard.append("\(Array(data ?? Data()))")
        }
        screen.settle()
        #expect(heard.sorted() == ["Jam", "[7]", "failed true"])
    }

    @Test func aPreviewOfTheAppsOwnFollowsTheFingerAndASilentTargetTakesNothing() {
        final class Own: UIDragInteractionDelegate, UIDropInteractionDelegate {
            var result: UIDropOperation?

            func dragInteraction(
                _ interaction: UIDragInteraction, session: any UIDragSession, didEndWith operation: UIDropOperation
            ) { result = operation }

            func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession)
                -> [UIDragItem]
            {
                let item = UIDragItem(itemProvider: NSItemProvider(object: UIColor.red))
                let shape = UIDragPreviewParameters()
                shape.visiblePath = UIBezierPath(rect: rect(0, 0, 20, 40))
                item.previewProvider = {
                    UIDragPreview(view: UIView(rect(0, 0, 40, 40), color: .green), parameters: shape)
                }
                return [item]
            }
        }
        let own = Own()
        let target = UIView(rect(200, 0, 200, 300), color: .white)
        source.addInteraction(UIDragInteraction(delegate: own))
        target.addInteraction(UIDropInteraction(delegate: own))
        let screen = TestScreen(source, target)
        let finger = screen.touch(at: point(50, 50))
        screen.wait(0.5)
        finger.move(to: point(300, 200), over: 0.3)
        #expect(screen.color(at: point(290, 200)).cgColor.red < 0.2)
        #expect(screen.color(at: point(312, 200)).cgColor.red > 0.5)
        finger.lift()
        screen.settle()
        #expect(own.result == .cancel)
    }

    @Test func objectsGiveTheirData() throws {
        let screen = TestScreen()
        let objects: [any NSItemProviderWriting] = [
            NSAttributedString(string: "Tea"), try #require(NSURL(string: "https://example.org")), UIImage.solid(.red),
        ]
        var starts: [String] = []
        for provider in objects.map(NSItemProvider.init(object:)) {
            provider.loadDataRepresentation(forTypeIdentifier: provider.registeredTypeIdentifiers[0]) { data, _ in
                starts.append(String(decoding: data?.dropFirst().prefix(2) ?? Data(), as: UTF8.self))
            }
        }
        screen.settle()
        #expect(starts.sorted() == ["PN", "ea", "tt"])
    }
}
