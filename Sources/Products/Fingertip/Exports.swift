@_exported import FingertipToolkit
