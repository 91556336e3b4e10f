pragma solidity ^0.8.20;

uint256 constant RATE = 19;
type Price is uint256;

interface IPriced {
    function price() external view returns (uint256);
}

library Tax {
    function add(uint256 net) internal pure returns (uint256) { return net * RATE; }
}

/// What a customer has chosen.
contract Cart is IPriced {
    struct Item { uint256 price; }
    enum Size { Small }
    event Paid(address payer);
    error Empty();
    mapping(address => Item) private items;

    constructor() {}
    modifier onlyOwner() { _; }
    receive() external payable {}

    function price() public view onlyOwner returns (uint256) {
        uint256 net = items[msg.sender].price;
        return Tax.add(net);
    }
}
