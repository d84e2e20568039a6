import FingertipCollections
import Testing

@Test func theFirstResultIsWorkedOutOnce() {
    var asked: [Int] = []
    let result = [1, 2, 3].firstResult { number -> String? in
        asked.append(number)
        return number > 1 ? "\(number)" : nil
    }
    #expect(result == "2")
    #expect(asked == [1, 2])
}
