import Foundation
import TestSupport
import Testing
import UIKit

/// Foundation's types of the same names are the reference.
@Suite struct IndexTests {
    func json(_ value: some Encodable) throws -> Data {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        return try encoder.encode(value)
    }

    @Test func pathsBehaveAsFoundationsDo() throws {
        let all = [[], [0], [3], [0, 0], [0, 7], [3, 1], [0, 7, 2], [3, 1, 4, 1]]
        for indexes in all {
            let ours = IndexPath(indexes: indexes)
            let theirs = Foundation.IndexPath(indexes: indexes)
            #expect(Array(ours) == indexes)
            #expect(ours.description == theirs.description)
            #expect(Array(ours.dropLast()) == Array(theirs.dropLast()))
            #expect(Array(ours.dropFirst()) == Array(theirs.dropFirst()))
            #expect(Array(ours.appending(5)) == Array(theirs.appending(5)))
            #expect(try json(ours) == json(theirs))
            #expect(try JSONDecoder().decode(IndexPath.self, from: json(theirs)) == ours)
            for other in all {
                #expect(ours.compare(IndexPath(indexes: other)) == theirs.compare(.init(indexes: other)))
                #expect(ours + IndexPath(indexes: other) == IndexPath(indexes: indexes + other))
            }
        }
    }

    @Test func aPathIsTheSameHoweverItWasMade() {
        var grown = IndexPath(index: 2)
        grown.append(9)
        grown[1] = 5
        #expect(
            Set([grown, [2, 5], IndexPath(row: 5, section: 2), IndexPath(indexes: [2, 5, 8]).dropLast()]).count == 1)
    }

    @Test(arguments: 0..<20) func setsBehaveAsSetsOfIntegersDo(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        var ours = IndexSet()
        var model = Set<Int>()
        for _ in 0..<60 {
            let start = Int.random(in: 0..<40, using: &random)
            let range = start..<start + Int.random(in: 0..<8, using: &random)
            switch Int.random(in: 0..<7, using: &random) {
            case 0: #expect(ours.insert(start).inserted == model.insert(start).inserted)
            case 1: #expect(ours.remove(start) == model.remove(start))
            case 2:
                ours.remove(integersIn: range)
                model.subtract(range)
            case 3:
                ours.formSymmetricDifference(IndexSet(integersIn: range))
                model.formSymmetricDifference(range)
            case 4:
                let delta = range.count - 4
                ours.shift(startingAt: start, by: delta)
                let moved = model.filter { $0 >= start }.map { $0 + delta }.filter { $0 >= 0 }
                model = model.filter { $0 < start + min(0, delta) }.union(moved)
            default:
                ours.insert(integersIn: range)
                model.formUnion(range)
            }
            let theirs = Foundation.IndexSet(model)
            #expect(Array(ours) == model.sorted())
            #expect(Array(ours.reversed()) == model.sorted(by: >))
            #expect(ours == IndexSet(model))
            #expect(Array(ours.rangeView) == Array(theirs.rangeView))
            #expect(Array(ours[ours.indexRange(in: range)]) == range.filter(model.contains))
            #expect(ours.count(in: range) == range.count(where: model.contains))
            #expect(ours.contains(integersIn: range) == (range.isEmpty ? false : model.isSuperset(of: range)))
            #expect(ours.integerGreaterThan(start) == theirs.integerGreaterThan(start))
            #expect(ours.integerLessThan(start) == theirs.integerLessThan(start))
            #expect(ours.integerGreaterThanOrEqualTo(start) == theirs.integerGreaterThanOrEqualTo(start))
            #expect(ours.integerLessThanOrEqualTo(start) == theirs.integerLessThanOrEqualTo(start))
        }
        #expect(try json(ours) == json(Foundation.IndexSet(model)))
        #expect(try JSONDecoder().decode(IndexSet.self, from: json(ours)) == ours)
    }

    @Test func setsTakeNumbersOfAnySize() {
        #expect(IndexSet(integer: .max).isEmpty)
        #expect(IndexSet(integersIn: 5...).count == .max - 5)
        #expect(IndexSet(integersIn: ...2) == [0, 1, 2])
        #expect(IndexSet(integersIn: 0...Int.max).integerLessThanOrEqualTo(.max) == .max - 1)
        let endless = Data(#"{"indexes": [{"location": 2, "length": \#(Int.max)}]}"#.utf8)
        #expect(throws: DecodingError.self) { try JSONDecoder().decode(IndexSet.self, from: endless) }
    }

    @Test func aSetOfManyRunsIsReadInBothDirections() {
        let even = Array(stride(from: 0, to: 20_000, by: 2))
        let set = IndexSet(even)
        #expect(Array(set) == even)
        #expect(Array(set.reversed()) == even.reversed())
    }

    @Test func layoutAttributesAreCopiedAndComparedAsOnIOS() throws {
        final class Tinted: UICollectionViewLayoutAttributes {
            var tint = 0

            override func copy(with zone: NSZone? = nil) -> Any {
                let copy = super.copy(with: zone)
                (copy as? Tinted)?.tint = tint
                return copy
            }

            override var hash: Int { super.hash ^ tint }
            override func isEqual(_ object: Any?) -> Bool { (object as? Tinted)?.tint == tint && super.isEqual(object) }
        }
        let original = Tinted(forCellWith: [1, 2])
        original.tint = 7
        for copied in [original.copy(), original.copy(with: nil), (original as any NSCopying).copy(with: nil)] {
            let copy = try #require(copied as? Tinted)
            #expect(copy == original)
            #expect(copy !== original)
            #expect(copy.tint == 7)
            #expect(Set([copy, original]).count == 1)
            copy.alpha = 0.5
            #expect(copy != original)
        }
    }
}

@Test func shiftingLosesTheIndexesThatLeaveTheRange() {
    func shifted(from start: Int, by delta: Int) -> [Int] {
        var set = IndexSet([0, 5, Int.max - 2, Int.max - 1])
        set.shift(startingAt: start, by: delta)
        return Array(set)
    }
    #expect(shifted(from: 5, by: 1) == [0, 6, Int.max - 1])
    #expect(shifted(from: 5, by: .max) == [0])
    #expect(shifted(from: 5, by: .min) == [])
    #expect(shifted(from: .min, by: -1) == [4, Int.max - 3, Int.max - 2])
    #expect(shifted(from: .max, by: 1) == [0, 5, Int.max - 2, Int.max - 1])
}
