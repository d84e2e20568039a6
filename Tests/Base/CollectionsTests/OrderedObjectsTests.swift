import FingertipCollections
import FingertipTestSupport
import Testing

private final class Item: NSObject {}

/// Runs of edits long enough, and on enough objects, to turn the array into a chain and back.
@Test(arguments: 0..<6) func anyEditsGiveTheOrderThatAPlainArrayHas(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    var expected = (0..<200).map { _ in Item() }
    var objects = OrderedObjects<Item>()
    for item in expected { objects.append(item) }
    for step in 1...1500 {
        let item = expected.remove(at: random.below(expected.count))
        objects.remove(item)
        let index = random.below(expected.count)
        var choices: [(OrderedObjects<Item>.Place, Int)] = [
            (.first, 0), (.last, expected.count), (.before(expected[index]), index),
            (.after(expected[index]), index + 1),
            (.before(item), 0), (.after(item), expected.count), (.index(-1), 0), (.index(.max), expected.count),
        ]
        if step.isMultiple(of: 333) { choices = [(.index(index), index)] }
        let (place, position) = random.pick(choices)
        objects.insert(item, at: place)
        expected.insert(item, at: position)
        try #require(objects.count == expected.count)
        try #require([objects.first, objects.last] == [expected.first, expected.last])
        if step.isMultiple(of: 250) { try #require(objects.read() == expected) }
    }
    for item in expected { objects.remove(item) }
    #expect(objects.isEmpty)
    #expect(objects.first == nil)
}
