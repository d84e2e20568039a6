import Testing

@testable import FingertipSourceSupport

@Test func aLogMessageIsFilledInAndKeepsItsSecrets() {
    #expect(
        formatted("%{public}@ took %.1f s, %d%% %{private}s %d", ["Ada", 1.25, 40, "pin", "x"])
            == "Ada took 1.2 s, 40% <private> x")
    #expect(("\(1) \("pin", privacy: .private)" as OSLogMessage).text == "1 <private>")
}
