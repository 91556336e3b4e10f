$Rate = 19

<# Adds up. #>
function Get-Total {
    param([int[]] $Prices, $OnDone = {})
    $net = 0
    function script:Add-Tax($net) { $net * $Rate }
    Add-Tax $net
}

filter Select-Free { $_ }

enum Size {
    Small
}

class Cart : Base {
    [int] $Count
    Cart() { }
    [int] Total() { return $this.Net() }
}

Describe 'Get-Total' {
    It "adds up" { Get-Total 1 }
}
