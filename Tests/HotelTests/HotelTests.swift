import FingertipTestSupport
import Testing
import UIKit

@testable import FingertipHotel

/// Answers after a second, with each of its troubles in turn before it succeeds.
@MainActor
private final class MockDesk: FrontDesk {
    var troubles: [Trouble] = []
    var stays: [Stay] = []

    func rooms(matching words: String, then: @escaping (Result<[Room], Trouble>) -> Void) {
        let all = ["Harbour", "Garden"].map { Room(id: $0, name: $0, summary: "", price: 100, squareMeters: 20) }
        answer(all.filter { words.isEmpty || $0.name.lowercased().contains(words.lowercased()) }, then)
    }

    func photo(of room: Room, then: @escaping (UIImage?) -> Void) {
        DelayedAction(after: 0.5) { then(.solid(.orange)) }
    }

    func checkIn(_ stay: Stay, then: @escaping (Result<RoomKey, Trouble>) -> Void) {
        stays.append(stay)
        answer(RoomKey(roomNumber: "412", code: "open"), then)
    }

    private func answer<Value>(_ value: Value, _ then: @escaping (Result<Value, Trouble>) -> Void) {
        let trouble = troubles.isEmpty ? nil : troubles.removeFirst()
        DelayedAction(after: 1) { then(trouble.map(Result.failure) ?? .success(value)) }
    }
}

@MainActor
private struct Panel: MonkeySubject {
    struct Unsigned: Error {}

    let desk = MockDesk()
    let screen: TestScreen

    init(size: CGSize = CGSize(width: 1280, height: 800)) { screen = TestScreen(root: Lobby(desk: desk), size: size) }

    func check() throws {
        if desk.stays.contains(where: { !$0.isComplete || $0.signature == nil || $0.departure <= $0.arrival }) {
            throw Unsigned()
        }
    }

    func fillIn() {
        screen.tap("Check in")
        screen.tap("Garden")
        screen.tap(at: point(screen.frame(of: "Name").minX + 300, screen.frame(of: "Name").midY))
        screen.type("Zoë *\nz@example.org\n")
        screen.settle()
    }

    func sign() {
        screen.tap("Continue")
        let pad = screen.frame(of: "Signature")
        screen.drag(along: [
            point(pad.minX + 50, pad.minY + 30), point(pad.minX + 80, pad.maxY - 30), point(pad.midX, pad.midY),
        ])
    }
}

@MainActor
struct HotelTests {
    @Test(arguments: [CGSize(width: 1280, height: 800), CGSize(width: 800, height: 1280)])
    func aGuestChecksInAndPrints(size: CGSize) {
        let panel = Panel(size: size)
        panel.fillIn()
        panel.sign()
        panel.screen.tap("Agree and check in")
        #expect(panel.screen.labels.contains("Room 412"))
        #expect(panel.desk.stays.map(\.name) == ["Zoë *"])
        panel.screen.tap("Print receipt")
        panel.screen.tap("Print")
        panel.screen.tap("Done")
        #expect(panel.screen.printedDocuments.count == 1)
        #expect(panel.screen.labels.contains("Check in"))
    }

    @Test(arguments: [Trouble.unreachable, .slow, .confused]) func troubleLosesNothing(trouble: Trouble) {
        let panel = Panel()
        panel.fillIn()
        panel.sign()
        panel.desk.troubles = [trouble]
        panel.screen.tap("Agree and check in")
        #expect(panel.screen.labels.contains(trouble.message))
        panel.screen.tap("OK")
        panel.screen.tap("Agree and check in")
        #expect(panel.screen.labels.contains("Room 412"))
        #expect(Set(panel.desk.stays.map { "\($0.id) \($0.name) \($0.signature?.count ?? 0)" }).count == 1)
    }
    @Test func aSearchIsTriedAgainWithItsWords() {
        let panel = Panel()
        panel.screen.tap("Check in")
        panel.screen.tap("Search")
        panel.desk.troubles = [.slow, .slow, .slow]
        panel.screen.type("har")
        panel.screen.settle()
        panel.screen.tap("Try again")
        #expect(panel.screen.labels.contains("Harbour"))
        #expect(!panel.screen.labels.contains("Garden"))
    }

    @Test func aGuestWhoWalksAwayIsForgotten() {
        let panel = Panel()
        panel.fillIn()
        panel.screen.wait(Lobby.patience + 1)
        #expect(panel.screen.labels.contains("Check in"))
    }

    @Test func theStaffsCodeOpensTheSettings() {
        let panel = Panel()
        for code in ["1111", Settings.staffCode] {
            panel.screen.tap("Staff")
            panel.screen.type(code)
            panel.screen.tap("Open")
            #expect(panel.screen.labels.contains("Address") == (code == Settings.staffCode))
        }
        panel.screen.tap("Sound")
        #expect(panel.screen.labels.contains("Chime at check-in"))
    }

    /// From each screen, since a monkey would not get through the form.
    @Test(arguments: 0..<4) func theMonkeyCannotBreakIt(steps: Int) throws {
        let scratch = try Scratch()
        var monkey = Monkey(seed: steps + 1, moveCount: 80)
        monkey.tracePath = scratch.file
        defer { UserDefaults.standard.removeObject(forKey: "AppleLanguages") }
        try monkey.run {
            UserDefaults.standard.removeObject(forKey: "AppleLanguages")
            let panel = Panel()
            if steps > 0 { panel.fillIn() }
            if steps > 1 { panel.sign() }
            if steps > 2 { panel.screen.tap("Agree and check in") }
            panel.desk.troubles = [.slow]
            return panel
        }
    }
}
