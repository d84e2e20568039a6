/// Must be the first stored property of a class whose objects go into attributed strings.
///
/// Linux's Core Foundation takes that word of any object for a type's number. If it reads zero there, as it would in a
/// black colour, it does not ask `isEqual(_:)` and stops the program.
package struct CollectableTag: Sendable {
    private let word: UInt64 = 1 << 8

    package init() {}
}
